/** All that the director says, but for the places themselves, which are in `phrasing.ts`. */

import { PIECES, type Piece } from '../../cards/grid.ts';
import type { Leg } from '../meaning/places.ts';
import type { Topic } from './grammar/topics.ts';
import { legsInWords } from './phrasing.ts';

/** `#` stands for the piece. */
export const OPENINGS = ['# goes', 'Put #', '# is', '# sits'];
/** For a piece that follows another. */
export const ONWARD_OPENINGS = [...OPENINGS, 'Now # goes', 'Next, put #'];
export const PRAISE = ['', '', 'Good. ', 'Yes. ', 'Perfect. '];
/** What a director's button says for them. */
export const DONE = 'Done';
export const ENDINGS = ['All six are good. Done!', 'Perfect, we’re done.', 'That’s everything. Done!'];

export const EXPLANATIONS: Readonly<Partial<Record<Topic, string>>> = {
  sides: 'Your left and right, as you see the grid.',
  compass: 'North is the top of the grid, and east is your right.',
  clock: 'As on a clock: noon is straight up, and three o’clock is to the right.',
  knight: 'An L shape: two squares one way, then one square to the side.',
  middle: 'The middle four are the squares that touch no edge.',
  counting: 'Count the steps. The square that you start on doesn’t count.',
};

export const verdict = (isTrue: boolean) => (isTrue ? 'Yes. ' : 'No. ');
export const takeOff = (piece: Piece) => `Take ${piece} off. `;
export const isGood = (piece: Piece) => `${piece} is good. `;
export const nudge = (piece: Piece, legs: readonly Leg[]) => `Almost. Move ${piece} ${legsInWords(legs)}.`;
export const stillToGo = (pieces: number) => `${pieces} more to go. `;

/** The piece of the last clue given, which its closing sentence names first. */
export function pieceInHand(messages: readonly string[]): Piece | undefined {
  const pieceIn = (text: string) => /\b[A-F]\b/.exec(text.split('. ').at(-1) ?? '')?.[0];
  const letter = pieceIn(messages.findLast(pieceIn) ?? '');
  return PIECES.find((piece) => piece === letter);
}
