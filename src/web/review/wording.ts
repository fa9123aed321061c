import type { Verdict } from '../../lab/run/review.ts';
import { counted } from '../../ui/words.ts';

/** Chances are shown in whole points, since the coach's estimates are no finer. */
const inPoints = (chance: number) => Math.round(100 * chance);

/** Rounded as the two chances are, so that the figures on the page add up. */
const pointsLost = ({ chance, best }: Verdict) => inPoints(best.chance) - inPoints(chance);

export const sayReview = {
  title: (game: string) => `${game} review`,
  replay: 'Replay',
  thinking: 'The coach is going over every move…',
  noMoves: 'Nobody has made a move in this game yet.',
  chances: 'Winning chances',
  chancesNote: 'Each line is what that player could know, so they need not add up. A ring marks a mistake.',
  chart: "A chart of each player's chance of winning, move by move. The moves below give the same figures.",
  start: 'Start',
  end: 'End',
  costliest: 'Costliest decisions',
  mistakes: (count: number) => (count === 0 ? 'no clear mistakes' : counted(count, 'mistake')),
  cost: (verdict: Verdict) => `−${pointsLost(verdict)}`,
  costInFull: (verdict: Verdict) => `Cost ${counted(pointsLost(verdict), 'point')}.`,
  instead: (words: string) => `Better: ${words}`,
  move: (number: number, of: number) => `Move ${number} of ${of}`,
  position: 'Move',
  earlier: 'Earlier move',
  later: 'Later move',
  played: 'Played',
  better: 'Better',
  alternative: 'Also good',
  toWin: (chance: number) => `${inPoints(chance)}% to win`,
  best: 'The coach finds nothing better.',
  close: 'Too close to call: this is no mistake.',
  mistake: (verdict: Verdict) =>
    `A mistake. It cost ${counted(pointsLost(verdict), 'point')} of winning chance, give or take ${Math.ceil(100 * verdict.noise)}.`,
  tryAgain: 'Try again from here',
};
