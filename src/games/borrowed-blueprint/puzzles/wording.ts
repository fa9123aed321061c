/** The one place where a puzzle's clues become words. */
import { reader } from '#base';
import { CLASSIC } from '../cards/grid.ts';
import { type Setting, tongueOf } from '../language/setting.ts';
import { placesFor } from '../language/speech/phrasing.ts';
import { LANGS } from '../language/tongues.ts';
import { type Clue, isOutright, type Layout, landmarksIn } from './clues.ts';

export const SETTING: Setting = { size: CLASSIC, names: {} };

/** As a director would say it of the card, in the reader's language if clues can be given in it. */
export function clueInWords(clue: Clue, card: Layout): string {
  const setting = { ...SETTING, lang: LANGS.find((lang) => lang === reader().language) };
  const landmarks = landmarksIn(clue).map((piece) => ({ piece, cell: card[piece] }));
  const [outright] = placesFor(card[clue.piece], [], 'counted', setting);
  const place = placesFor(card[clue.piece], landmarks, 'counted', setting).find(
    (words) => isOutright(clue) || words !== outright,
  );
  return `${tongueOf(setting).voice.director.statement(clue.piece, String(place))}.`;
}

/** "A: A1, B: C1, …", for a terminal. */
export function layoutInWords(layout: Layout): string {
  return CLASSIC.pieces.map((piece) => `${piece}: ${layout[piece]}`).join(', ');
}
