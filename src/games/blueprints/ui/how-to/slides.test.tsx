import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { inWords } from '#base';
import { IsStaged } from '#ui';
import { optionsSchema } from '../../rules/options.ts';
import { howTo } from './slides.tsx';

/** Every word of the slides, once their pictures have come to rest. */
const words = (chosen, players) =>
  howTo({ options: optionsSchema.parse(chosen), players })
    .map(({ text, picture }) => inWords(text) + renderToStaticMarkup(<IsStaged value={false}>{picture}</IsStaged>))
    .join()
    .replace(/<.*?>/g, ' ');

test('the slides give the table’s own numbers', () => {
  const slides = words({ rounds: 2, bonus: 9, prizeValue: 5, woodPoints: 4, stonePoints: [1, 1, 7, 9] }, 3);
  for (const phrase of ['after 2 rounds', '9 extra points', 'on plan +9', '5 VP', '4 for each die', '1, 1, 7, 9'])
    expect(slides).toContain(phrase);
});

test.each([
  [2, {}, ['discard', 'extra', 'on plan', 'feats', 'A stack of']],
  [3, { bonus: 0 }, ['2nd', 'feats', 'A stack of']],
  [4, { prizeValue: 0 }, ['2nd', '3rd', 'extra', 'on plan']],
])('%i players with %o are taught only what they play with', (players, chosen, taught) => {
  const topics = ['discard', '2nd', '3rd', 'extra', 'on plan', 'feats', 'A stack of'];
  expect(topics.filter((topic) => words(chosen, players).includes(topic))).toEqual(taught);
});
