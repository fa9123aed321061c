/** The one place where a puzzle's clues become words. */
import { CLASSIC } from '../cards/grid.ts';
import { type Setting, tongueOf } from '../language/setting.ts';
import { placesFor } from '../language/speech/phrasing.ts';
import { type Clue, isOutright, type Layout, landmarksIn } from './clues.ts';

export const SETTING: Setting = { size: CLASSIC, names: {} };

/** As a director would say it of the card. */
export function clueInWords(clue: Clue, card: Layout): string {
  const landmarks = landmarksIn(clue).map((piece) => ({ piece, cell: card[piece] }));
  const [outright] = placesFor(card[clue.piece], [], 'counted', SETTING);
  const place = placesFor(card[clue.piece], landmarks, 'counted', SETTING).find(
    (words) => isOutright(clue) || words !== outright,
  );
  return `${tongueOf(SETTING).voice.director.statement(clue.piece, String(place))}.`;
}

/** "A: A1, B: C1, …", for a terminal. */
export function layoutInWords(layout: Layout): string {
  return CLASSIC.pieces.map((piece) => `${piece}: ${layout[piece]}`).join(', ');
}
