import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { optionsSchema } from '../../rules/options.ts';
import { Rules } from './Rules.tsx';

const PHRASES = ['play together', 'Reset that clue', 'blacks out', 'is strict', 'never charges', 'has no clock'];

test.each([
  [{}, 2, ['play together', 'Reset that clue']],
  [{ teams: [[0, 1, 2, 3]], buildSeconds: null }, 4, ['play together', 'Reset that clue', 'has no clock']],
  [{ talk: 'typed', referee: 'strict' }, 4, ['blacks out', 'is strict']],
  [{ typists: [1], columns: 3, rows: 6, pieces: 8 }, 4, ['Reset that clue', 'blacks out']],
  [{ talk: 'typed', referee: 'practice' }, 4, ['never charges']],
])('the rules for %j and %i players', (chosen, players, found) => {
  const sheet = renderToStaticMarkup(<Rules options={optionsSchema.parse(chosen)} players={players} />);
  expect(PHRASES.filter((phrase) => sheet.includes(phrase))).toEqual(found);
});
