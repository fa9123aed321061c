import { expect, test } from 'vitest';
import { routeOf } from './route.ts';

const options = '{"rewards":[3,2]}';
const ENDINGS = ['', '.', ').', '],', '!?', '?', '%22', '%3E', '%E3%80%82', '%E2%80%A6', '**', '%20', '/'];

test.each([
  ['#/', []],
  ['#/lab', ['lab']],
  ['#/join/%D0%92KMPT', ['join', 'ВKMPT']],
  ['#/replay/link/eJy_a-', ['replay', 'link', 'eJy_a-']],
  ['#/replay/table/abc/2', ['replay', 'table', 'abc', '2']],
])('%s opens whatever punctuation follows it', (link, path) => {
  for (const ending of ENDINGS) expect(routeOf(link + ending).path).toEqual(path);
});

test.each([options, encodeURIComponent(options)])('so do the options %s', (written) => {
  for (const ending of ENDINGS) {
    expect(routeOf(`#/new/game?options=${written}${ending}`).query.get('options')).toBe(options);
  }
});

test('a broken escape leads to a page that is not there, not to a crash', () => {
  expect(routeOf('#/100%zz').path).toEqual(['100%zz']);
});
