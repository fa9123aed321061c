import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { inWords } from '../../../../base/catalogue/index.ts';
import { IsStaged } from '../../../../ui/parts/useBeats.ts';
import { referee } from '../../language/english/referee.ts';
import { optionsSchema } from '../../rules/options.ts';
import { say } from '../messages/index.ts';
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

test('the referee agrees with the pictures', () => {
  const verdicts = ['clue.D', 'clue.F', 'clue.A', 'coordinate', 'ordinal'].map(
    (key) => referee(say(`howTo.${key}`)).verdict,
  );
  expect(verdicts).toEqual(['legal', 'legal', 'legal', 'slip', 'grey']);
});
