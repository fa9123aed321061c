import { pick, type Random, Refusal } from '#base';
import { type Game, type GameEvent, type GameRecord, mayMove } from '#engine';
import { ConformanceError } from './verdict.ts';

/** Offers each state an event from another moment, or another seat. None may crash it, and some must be refused. */
export function checkRefusals(
  game: Game,
  { events, players }: GameRecord,
  states: readonly unknown[],
  random: Random,
): void {
  for (const [index, state] of states.entries()) {
    const stray = pick(events, random);
    const event = typeof stray.by === 'number' ? { ...stray, by: random.int(players.length + 1) } : stray;
    const fault = plainFault(game, state, event, players.length);
    if (isAccepted(game, state, event) && fault) {
      throw new ConformanceError(`After event ${index}, ${JSON.stringify(event)} is accepted, though ${fault}.`);
    }
  }
}

/** What makes an event illegal in any game at all. */
function plainFault(game: Game, state: unknown, { by }: GameEvent, players: number): string | null {
  const next = game.next(state);
  if (next.kind === 'over') return 'the game is over';
  if (next.kind === 'chance') return by === 'chance' ? null : 'a chance event is due';
  if (by === 'chance') return 'no chance event is due';
  if (typeof by !== 'number') return null;
  if (by >= players) return 'there is no such seat';
  return mayMove(next, by) ? null : 'that seat is not awaited';
}

function isAccepted(game: Game, state: unknown, event: GameEvent): boolean {
  try {
    game.apply(state, event);
    return true;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw new ConformanceError(`${JSON.stringify(event)} crashes the rules, which should refuse it: ${error}`);
  }
}
