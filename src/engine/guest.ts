/** A user's bot is a guest: it may do what a seat at a table may, and no more. */
import * as z from 'zod';
import { parse } from '../base/parse.ts';
import { Refusal } from '../base/refusal.ts';
import { type Decision, READY } from './bot.ts';
import { eventsOf, type Game, type GameMove, type Phase, type Seat } from './game.ts';

const readySchema = z.strictObject({ type: z.literal(READY.type) });

/** What a guest answered, as a decision that it no longer holds. Refuses one that a table would. */
export function checkedDecision(game: Game, state: unknown, phase: Phase, seat: Seat, answer: unknown) {
  const decision = readDecision(game, phase, answer);
  if (decision === null || decision.type === READY.type) return decision;
  const events = phase.mode === 'sealed' ? [{ by: seat, ...decision }] : eventsOf(game, state, seat, decision);
  events.reduce((before, event) => game.apply(before, event), state);
  return decision;
}

function readDecision(game: Game, { mode }: Phase, answer: unknown): Decision<GameMove> {
  if (answer instanceof Promise) {
    // Left alone, its rejection would end the thread before this refusal is heard.
    answer.catch(() => {});
    throw new Refusal('malformed', 'It returned a promise, and a bot must return its move at once.');
  }
  if (answer === null && mode === 'open') return null;
  if (!answer) throw new Refusal('malformed', `It returned ${answer}, not a move.`);
  if (Object.hasOwn(answer, 'by')) throw new Refusal('malformed', 'A move has no "by": a bot plays its own seat.');
  if ((answer as GameMove).type === READY.type) {
    if (mode === 'open') return parse(readySchema, answer);
    throw new Refusal('not-now', 'The table is waiting for its move, not for "ready".');
  }
  const move = parse(game.schemas.move, answer);
  if (game.hostMoves?.includes(move.type)) throw new Refusal('not-host', `Only a host may "${move.type}".`);
  return move;
}
