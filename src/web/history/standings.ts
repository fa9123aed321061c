import { placings, type Sides } from '#engine';
import type { SavedGame } from '../device/index.ts';

export interface AgainstLevel {
  readonly game: string;
  readonly level: string;
  won: number;
  played: number;
}

/** A save in format 1 has no sides. Team-mates have the same result, so taking each seat for a side gives the same wins. */
const sidesIn = ({ sides, result }: SavedGame): Sides => sides ?? result.scores.map((_, seat) => [seat]);

/** `null` if it had none for this device: it was ended early, co-operative, or no seat's result was its own. */
export function outcomeOf(saved: SavedGame): 'won' | 'lost' | 'drawn' | null {
  const { seat, result, sharedScore } = saved;
  if (seat === null || sharedScore !== null) return null;
  const placing = placings(result, sidesIn(saved))[seat];
  if (!placing?.rivals) return null;
  if (placing.hasWon) return 'won';
  return result.winners.length === 0 || result.winners.includes(seat) ? 'drawn' : 'lost';
}

/** Games with an outcome, and not practice. One with rival bots of two levels counts for both. */
export function againstLevels(games: readonly SavedGame[]): AgainstLevel[] {
  const rows = new Map<string, AgainstLevel>();
  for (const saved of games) {
    const outcome = outcomeOf(saved);
    if (outcome === null || saved.isPractice) continue;
    const { game } = saved.record;
    const rivals = sidesIn(saved).flatMap((side) => (side.some((seat) => seat === saved.seat) ? [] : side));
    for (const level of new Set(rivals.flatMap((seat) => saved.bots[seat] ?? []))) {
      const row = rows.get(`${game} ${level}`) ?? { game, level, won: 0, played: 0 };
      row.played += 1;
      row.won += Number(outcome === 'won');
      rows.set(`${game} ${level}`, row);
    }
  }
  return [...rows.values()].sort((a, b) => a.game.localeCompare(b.game));
}

/** Each group's best co-operative game, best first. A group is compared only with itself, and for the same stakes. */
export function sharedBests(games: readonly SavedGame[]): SavedGame[] {
  const bests = new Map<string, SavedGame>();
  const shared = games.filter(({ sharedScore, isPractice }) => sharedScore !== null && !isPractice);
  for (const saved of shared.sort((a, b) => (b.sharedScore ?? 0) - (a.sharedScore ?? 0))) {
    const group = JSON.stringify([saved.record.game, [...saved.record.players].sort(), saved.stakes]);
    if (!bests.has(group)) bests.set(group, saved);
  }
  return [...bests.values()];
}
