import type { SavedGame } from '../device/shelves.ts';

export interface AgainstLevel {
  readonly game: string;
  readonly level: string;
  won: number;
  played: number;
}

export function hasWon({ seat, result }: SavedGame): boolean {
  return seat !== null && result.winners.includes(seat);
}

/** Finished, competitive games in which this device had a seat. One with bots of two levels counts for both. */
export function againstLevels(games: readonly SavedGame[]): AgainstLevel[] {
  const rows = new Map<string, AgainstLevel>();
  for (const saved of games) {
    if (saved.seat === null || !saved.result.over || saved.sharedScore !== null) continue;
    const { game } = saved.record;
    for (const level of new Set(saved.bots.filter((_, seat) => seat !== saved.seat))) {
      if (level === null) continue;
      const row = rows.get(`${game} ${level}`) ?? { game, level, won: 0, played: 0 };
      row.played += 1;
      row.won += Number(hasWon(saved));
      rows.set(`${game} ${level}`, row);
    }
  }
  return [...rows.values()].sort((a, b) => a.game.localeCompare(b.game));
}

/** Each group's best co-operative game, best first. A group is compared only with itself. */
export function sharedBests(games: readonly SavedGame[]): SavedGame[] {
  const groupOf = ({ record }: SavedGame) => JSON.stringify([record.game, [...record.players].sort()]);
  const shared = games
    .filter(({ sharedScore }) => sharedScore !== null)
    .sort((a, b) => (b.sharedScore ?? 0) - (a.sharedScore ?? 0));
  return shared.filter((saved) => shared.find((other) => groupOf(other) === groupOf(saved)) === saved);
}
