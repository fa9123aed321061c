/** Bots and hints at a table. Both get a seat's view and nothing else. */
import { type Decision, findBot, USUAL_BUDGET } from '../engine/bot.ts';
import type { GameMove, Seat } from '../engine/game.ts';
import { randomText } from '../engine/random.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Question } from '../engine/think.ts';
import { ownSeat } from './access.ts';
import { isSameView } from './flow.ts';
import { checkAwaited, playMove, readMove } from './moves.ts';
import { type Key, phaseOf } from './state.ts';
import type { Step } from './step.ts';

export interface BotTurn {
  readonly seat: Seat;
  readonly phase: string;
  readonly question: Question;
}

function questionFor({ table: { game }, play, house }: Step, seat: Seat, level: string): Question {
  return {
    game: game.id,
    level,
    view: game.view(play.state, seat),
    seed: randomText(12, house.random),
    ...USUAL_BUDGET,
  };
}

function isDue({ table, now }: Step, seat: Seat): boolean {
  const progress = table.play?.progress;
  const due = progress?.botsDue[seat];
  return progress?.pausedAt === null && typeof due === 'number' && due <= now;
}

export function botTurnIfDue(step: Step, seat: Seat): BotTurn | null {
  const level = step.table.seats[seat]?.bot;
  if (!level || !isDue(step, seat)) return null;
  return { seat, phase: phaseOf(step.table), question: questionFor(step, seat, level) };
}

/** Plays a bot's answer, unless the table has moved on or another process has already played it. */
export function playBotTurn(step: Step, { seat, phase, question }: BotTurn, decision: Decision<GameMove>): void {
  const { game } = step.table;
  if (phase !== phaseOf(step.table) || !isDue(step, seat)) return;
  if (!isSameView(question.view, game.view(step.play.state, seat))) return;
  step.add({ type: 'bot-due', seat, at: null });
  if (decision) playMove(step, seat, readMove(game, decision));
  else if (step.progress.phase.mode !== 'open') throw new Refusal('no-move', 'The bot passed when it had to move.');
}

export function hintQuestion(step: Step, key: Key, level?: string): Question {
  const seat = ownSeat(step.table, key);
  if (!step.table.settings.hints) throw new Refusal('no-hints', 'This table does not allow hints.');
  if (step.progress.phase.mode !== 'open') checkAwaited(step, seat);
  return questionFor(step, seat, findBot(step.table.game, level).level);
}
