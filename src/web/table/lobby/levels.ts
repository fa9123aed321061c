import { botsOf, type Game } from '#engine';

/** The levels that are meant for players, or `random` where a game has none, and any that is `inUse` already. */
export function offeredLevels(game: Game, inUse: readonly (string | null)[]): string[] {
  const meant = game.bots?.filter(({ isBaseline }) => !isBaseline).map(({ level }) => level) ?? [];
  const offered = [...(meant.length > 0 ? meant : ['random']), ...inUse];
  return botsOf(game).flatMap(({ level }) => (offered.includes(level) ? level : []));
}
