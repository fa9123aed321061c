import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { optionsSchema } from '../rules/options.ts';
import { Rules } from './Rules.tsx';

const sheet = (chosen, players) =>
  renderToStaticMarkup(<Rules options={optionsSchema.parse(chosen)} players={players} />);

test('the rules give the table’s own numbers', () => {
  const rules = sheet({ rounds: 2, bonus: 9, prizeValue: 5, woodPoints: 4, poolSize: 11, turnSeconds: 30 }, 3);
  for (const phrase of ['2 rounds', '9 for matching', 'Skyscraper: 5 VP', '4 for each die', '11 dice', '30 seconds'])
    expect(rules).toContain(phrase);
});

test.each([
  [2, ['Silver:', 'discard']],
  [3, ['Gold:', 'Silver:']],
  [4, ['Gold:', 'Silver:', 'Bronze:']],
])('%i players read only of what they play with', (players, found) => {
  expect(['Gold:', 'Silver:', 'Bronze:', 'discard'].filter((word) => sheet({}, players).includes(word))).toEqual(found);
});

test('the rules leave out a material that the bag lacks, and keep a prize that can only break a tie', () => {
  const rules = sheet({ bag: [15, 0, 15, 15], skyscraperValue: 0 }, 3);
  expect(['Glass:', 'Wood:', 'Skyscraper: 0 VP'].map((words) => rules.includes(words))).toEqual([true, false, true]);
});
