import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { inWords } from '../../../../base/catalogue/index.ts';
import { IsStaged } from '../../../../ui/parts/useBeats.ts';
import { checkCard, offsetBetween } from '../../cards/grid.ts';
import { referee } from '../../language/referee/referee.ts';
import { settingOf } from '../../language/setting.ts';
import { optionsSchema } from '../../rules/options.ts';
import { markGrid } from '../../rules/scoring.ts';
import { EVERY_SIZE } from '../../testing/sizes.ts';
import { exampleOf } from '../board/Example.tsx';
import { linesOf } from './Pictures.tsx';
import { howTo } from './slides.tsx';

const PHRASES = ['Each team', 'together', 'aloud', 'types', 'anyone can call', 'second row', 'Reset that clue'];

test.each([
  [{}, 3, ['together', 'aloud', 'anyone can call', 'Reset that clue']],
  [{ referee: 'practice' }, 4, ['Each team', 'aloud', 'anyone can call', 'Reset that clue']],
  [{ talk: 'typed', teams: [[0, 1, 2, 3]] }, 4, ['together', 'types', 'Reset that clue']],
  [{ talk: 'typed', referee: 'strict' }, 40, ['Each team', 'types', 'second row', 'Reset that clue']],
  [{ talk: 'typed', referee: 'practice' }, 5, ['Each team', 'types']],
])('the how-to-play for %j and %i players', (chosen, players, found) => {
  const shown = howTo({ options: optionsSchema.parse(chosen), players })
    .map(({ text, picture }) => inWords(text) + renderToStaticMarkup(<IsStaged value={false}>{picture}</IsStaged>))
    .join();
  expect(PHRASES.filter((phrase) => shown.includes(phrase))).toEqual(found);
});

test.each([{}, { columns: 3, rows: 3, pieces: 3, names: { A: 'cat', C: 'fish' } }])(
  'the referee agrees with the pictures for %j',
  (chosen) => {
    const setting = settingOf(optionsSchema.parse(chosen));
    const { clues, coordinate, ordinal } = linesOf(setting);
    const verdicts = [...clues, coordinate, ordinal].map((line) => referee(line, setting).verdict);
    expect(verdicts).toEqual(['legal', 'legal', 'legal', 'slip', 'grey']);
  },
);

test('at every size, the example is a card that its clues describe, and is built with one piece wrong', () => {
  for (const size of EVERY_SIZE) {
    const { card, described, built } = exampleOf(size);
    const [corner, beside, below] = described.map((piece) => card.cells[piece]);
    expect(checkCard(card, size)).toEqual(card);
    expect([corner, offsetBetween(corner, beside), offsetBetween(beside, below)]).toEqual([
      size.corners[1],
      [-2, 0],
      [0, 1],
    ]);
    expect(markGrid(card, built, [], 0).points).toBe(size.pieces.length - 1);
  }
});
