import { expect, test } from 'vitest';
import { printed } from '../../../print/testing/read.ts';
import { kit } from './kit.ts';

test.each([
  [false, 2],
  [true, 1],
])('the kit is only a scoring aid and a score pad (large: %s)', async (large, pads) => {
  const [aid, pad, ...more] = await printed(kit, { large });
  expect([aid.title, pad.title, more]).toEqual(['Blueprints scoring aid', 'Score pad', []]);
  expect(aid.text).toContain('2 on the ground, 3 one floor up, 5 two floors up, 8 any higher');
  expect(aid.text).toContain('2 for one, 5 for two, 10 for three, 15 for four, 20 for five, 30 for six');
  expect(pad.text.match(/Round \d Glass Wood Stone Recycled Bonus/g)).toHaveLength(3 * pads);
});

test("the aid's examples add up", async () => {
  const [aid] = await printed(kit);
  expect(aid.text.match(/= \d+/g)).toEqual(['= 9', '= 4', '= 10', '= 10']);
});

test('a material that the bag lacks and a bonus of nothing get no line', async () => {
  const pages = await printed(kit, { bag: '15,0,15,15', bonus: '0' });
  expect(pages[0].text).not.toMatch(/Wood|Bonus/);
  expect(pages.at(-1).text).toContain('Round 1 Glass Stone Recycled Building');
});
