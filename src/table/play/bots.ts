/** Bots and hints at a table. Both get a seat's view and nothing else. */

import { at, isSame, type Random, Refusal, randomText } from '#base';
import {
  checkMayMove,
  type Decision,
  findBot,
  type GameMove,
  playMove,
  READY,
  readDecision,
  type Seat,
  USUAL_BUDGET,
} from '#engine';
import type { Question } from '#jobs';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { type Key, phaseOf } from '../state/index.ts';
import { hasMovesLeft } from './moves.ts';
import { ownPlay, type Play, playsOf } from './play.ts';
import { botAt } from './seats.ts';

export interface BotTurn {
  readonly seat: Seat;
  readonly phase: string;
  readonly question: Question;
}

function botStream(play: Play, seat: Seat): Random {
  return play.random('bot', seat, play.match.eventsBy[seat] ?? 0);
}

function questionFor(play: Play, seat: Seat, level: string): Question {
  const { game, state } = play;
  return {
    game: game.id,
    level,
    view: game.view(state, seat),
    seed: randomText(12, botStream(play, seat)),
    ...USUAL_BUDGET,
  };
}

function isDue({ progress, step }: Play, seat: Seat): boolean {
  const due = progress.botsDue[seat];
  return progress.pausedAt === null && typeof due === 'number' && due <= step.now;
}

export function botTurnIfDue(play: Play, seat: Seat): BotTurn | null {
  const level = botAt(play.match, seat);
  if (!level || !isDue(play, seat)) return null;
  return { seat, phase: phaseOf(play.match), question: questionFor(play, seat, level) };
}

/** `undefined` if the match has moved on, or another process has already played this turn. */
function stillAwaiting(step: Step, { seat, phase, question }: BotTurn): Play | undefined {
  const play = playsOf(step, { phase })[0];
  return play && isDue(play, seat) && isSame(question.view, play.game.view(play.state, seat)) ? play : undefined;
}

export function playBotTurn(step: Step, turn: BotTurn, decision: Decision<GameMove>): void {
  const play = stillAwaiting(step, turn);
  if (play) playDecision(play, turn.seat, decision);
}

/** A bot that keeps failing must not stall its table. It plays at random, and the table is told. */
export function playForFailedBot(step: Step, turn: BotTurn): void {
  const play = stillAwaiting(step, turn);
  if (!play) return;
  const { name } = at(play.match.seats, turn.seat);
  const latest = step.table.news.at(-1);
  if (latest?.kind !== 'bot-failed' || latest.name !== name) step.tell({ kind: 'bot-failed', name });
  playDecision(play, turn.seat, play.game.randomMove(turn.question.view, botStream(play, turn.seat)));
}

function playDecision(play: Play, seat: Seat, decision: Decision<GameMove>): void {
  play.add({ type: 'bot-due', seat, at: null });
  const move = readDecision(play.game, play.progress.phase, decision);
  if (move) playMove(play, seat, hasMovesLeft(play, seat) ? move : READY);
}

export function hintQuestion(step: Step, key: Key, level?: string): Question {
  const { play, seat } = ownPlay(step, key);
  if (!step.table.settings.hints) throw new Refusal('no-hints', message('play.noHints'));
  checkMayMove(play, seat);
  return questionFor(play, seat, findBot(play.game, level).level);
}
