/** All that the director says, but for the places themselves, which are in `phrasing.ts`. */

import type { Piece } from '../../cards/grid.ts';
import type { Leg } from '../meaning/places.ts';
import type { Setting } from '../setting.ts';
import type { Topic } from './grammar/topics.ts';
import { legsInWords, saidOf } from './phrasing.ts';
import { pieceOf, wordsOf } from './words.ts';

/** `#` stands for the piece. */
export const OPENINGS = ['# goes', 'Put #', '# is', '# sits'];
/** For a piece that follows another. */
export const ONWARD_OPENINGS = [...OPENINGS, 'Now # goes', 'Next, put #'];
export const PRAISE = ['', '', 'Good. ', 'Yes. ', 'Perfect. '];
/** What a director's button says for them. */
export const DONE = 'Done';
export const ENDINGS = ['All good. Done!', 'Perfect, we’re done.', 'That’s everything. Done!'];

export const EXPLANATIONS: Readonly<Partial<Record<Topic, string>>> = {
  sides: 'Your left and right, as you see the grid.',
  compass: 'North is the top of the grid, and east is your right.',
  clock: 'As on a clock: noon is straight up, and three o’clock is to the right.',
  knight: 'An L shape: two squares one way, then one square to the side.',
  middle: 'The middle is as far from the edges as you can get.',
  counting: 'Count the steps. The square that you start on doesn’t count.',
};

export const verdict = (isTrue: boolean) => (isTrue ? 'Yes. ' : 'No. ');
export const takeOff = (name: string) => `Take ${name} off. `;
export const isGood = (name: string) => saidOf(name, '# is good. ');
export const nudge = (name: string, legs: readonly Leg[]) => `Almost. Move ${name} ${legsInWords(legs)}.`;
export const stillToGo = (pieces: number) => `${pieces} more to go. `;

/** The piece of the last clue given, which its closing sentence names first. */
export function pieceInHand(messages: readonly string[], setting: Setting): Piece | undefined {
  const pieceIn = (text = '') => {
    const words = wordsOf(text, setting).slice(0, -1);
    return words
      .slice(words.findLastIndex(({ sense }) => sense === '.') + 1)
      .map(pieceOf)
      .find(Boolean);
  };
  return pieceIn(messages.findLast((text) => pieceIn(text)));
}
