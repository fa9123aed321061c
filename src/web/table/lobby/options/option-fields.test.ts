import { expect, test } from 'vitest';
import * as z from 'zod';
import { clockOption, dial, labelled } from '../../../../engine/options.ts';
import { fieldsOf, summaryOf } from './option-fields.ts';

const schema = z.object({
  seconds: clockOption('Clock', 60, [30, 60]),
  rounds: dial('Rounds', 3, 1, 6, { yieldsToPack: true }),
  open: labelled(z.boolean().default(false), { title: 'Open scores' }),
  points: labelled(z.array(z.int()).default([1]), { title: 'Points' }),
  teams: labelled(z.int().default(1), { title: 'Teams', group: 'custom' }),
});

test.each([
  [{}, true, ['Clock: 60 seconds']],
  [{}, false, []],
  [{ seconds: null }, true, ['Clock: No clock']],
  [{ rounds: 1, open: true, points: [3, 2], teams: 2 }, false, ['Rounds: 1', 'Open scores: on', 'Points: 3 2']],
])('the lobby sums up %j (clocks: %s) as %j', (options, hasClocks, summary) => {
  expect(summaryOf({ schemas: { options: schema } }, schema.parse(options), hasClocks)).toEqual(summary);
});

test('a table with a pack does not offer what the pack decides', () => {
  const offered = (hasPack) => fieldsOf({ schemas: { options: schema } }, {}, true, hasPack).map(({ key }) => key);
  expect(offered(false)).toEqual(['seconds', 'rounds', 'open', 'points']);
  expect(offered(true)).toEqual(['seconds', 'open', 'points']);
});
