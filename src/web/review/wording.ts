import { percent } from '../../lab/format.ts';
import { counted } from '../../ui/words.ts';

/** Chances are shown in whole points, since the coach's estimates are no finer. */
const points = (cost: number) => counted(Math.round(100 * cost), 'point');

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
  cost: (cost: number) => `−${Math.round(100 * cost)}`,
  costInFull: (cost: number) => `Cost ${points(cost)}.`,
  instead: (words: string) => `Better: ${words}`,
  move: (number: number, of: number) => `Move ${number} of ${of}`,
  position: 'Move',
  earlier: 'Earlier move',
  later: 'Later move',
  played: 'Played',
  better: 'Better',
  alternative: 'Also good',
  toWin: (chance: number) => `${percent(chance, 0)} to win`,
  best: 'The coach finds nothing better.',
  close: 'Too close to call: this is no mistake.',
  mistake: (cost: number, noise: number) =>
    `A mistake. It cost ${points(cost)} of winning chance, give or take ${Math.ceil(100 * noise)}.`,
  tryAgain: 'Try again from here',
};
