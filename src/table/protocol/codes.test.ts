import { expect, test } from 'vitest';
import { readInvitation } from './codes.ts';

const id = 'a1b2c3d4e5f6g7h8i9j0k1l2';

test.each([
  'bkmpt',
  ' B K-M P T. ',
  'ＢＫＭＰＴ',
  'ВКМРТ',
  'вкмрт',
  'ΒΚΜΡΤ',
  'BK\u200bMPT',
  'http://192.168.1.4:3000/#/join/BKMPT',
  'Come and play (https://example.org/games/#/join/BKMPT).',
  'https://filter.example/?url=https%3A%2F%2Fexample.org%2F%23%2Fjoin%2FBKMPT&id=1',
  "Go to https://example.org, it's BKMPT!",
  'The code is B K M P T, see you',
  '代码是BKMPT。',
])('%s is the code', (typed) => expect(readInvitation(typed)).toEqual({ code: 'BKMPT' }));

test.each([`https://example.org/#/table/${id}`, `Watch <https://example.org/#/tv/${id}>, or use BKMPT.`])(
  '%s is the table',
  (typed) => expect(readInvitation(typed)).toEqual({ id }),
);

test("an owner's private link keeps its key", () => {
  expect(readInvitation(`Mine: https://example.org/#/table/${id}?key=aB_3-z.`)).toEqual({ id, query: '?key=aB_3-z' });
});

test('a mistyped code is not mended into another', () => {
  expect(readInvitation('BKЖMPT')).toEqual({ code: 'BKЖMPT' });
});

test.each([
  ['BKMPT or CDFGH', 'more than one code: BKMPT, CDFGH'],
  ['https://example.org/', 'code of 5 letters'],
  [' ? ', 'code of 5 letters'],
])('%s is refused with its cause', (typed, cause) => expect(() => readInvitation(typed)).toThrow(cause));
