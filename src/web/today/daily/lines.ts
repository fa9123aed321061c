/** A finished challenge as lines for a chat. */
import { range } from '#base';
import { scoreOf } from '../../client/index.ts';
import type { SavedDaily } from '../../device/index.ts';
import { numberOf } from './calendar.ts';
import { say } from './messages/index.ts';

const SQUARES = 10;

/** How near the score came to the bot's. It is full only for one that is level, and has a star for one that is better. */
function squares(score: number, par: number): string {
  const filled = score >= par ? SQUARES : Math.floor((SQUARES * score) / par);
  return [...range(SQUARES).map((square) => (square < filled ? '🟩' : '⬜')), score > par ? '⭐' : ''].join('');
}

/** They hold totals alone. A line of the score, a tribe or a round would tell a friend what pays on this deal. */
export function linesToShare(title: string, { date, isLate, points, par }: SavedDaily, streak: number): string[] {
  const score = scoreOf(points);
  return [
    say('share.heading', { game: title, number: numberOf(date) }),
    ...(par
      ? [squares(score, scoreOf(par)), say('share.scores', { score, par: scoreOf(par) })]
      : [say('share.score', { score })]),
    ...(isLate ? [say('share.late')] : streak > 1 ? [say('share.streak', { days: streak })] : []),
  ];
}
