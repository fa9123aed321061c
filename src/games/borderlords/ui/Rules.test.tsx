import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { optionsSchema } from '../rules/options.ts';
import { Rules } from './Rules.tsx';

test.each([
  [{}, 3, ['3 rounds', 'your 5 meeples', 'are worth 5', 'wins each tribe, for 1 point', 'after 60 seconds']],
  [{ rounds: 1, meeples: 7, favouredValue: 3, seconds: null }, 2, ['1 round,', '7 meeples', 'are worth 7', 'goes on']],
  [{ rewards: 'ranked' }, 4, ['gives 3, 2 and 1 points']],
  [{ rewards: 'ranked' }, 2, ['wins each tribe, for 3 points']],
])('the rules for %j and %i players', (chosen, players, phrases) => {
  const sheet = renderToStaticMarkup(<Rules options={optionsSchema.parse(chosen)} players={players} />);
  for (const phrase of phrases) expect(sheet).toContain(phrase);
});
