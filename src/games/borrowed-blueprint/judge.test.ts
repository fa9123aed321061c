import { expect, test } from 'vitest';
import { judge } from './judge.ts';
import { bell, building, deal, played, say } from './testing/play.ts';

const [DIRECTOR, RIVAL, BUILDER] = [0, 1, 2];
const typed = (state, seat, text) => judge(state, seat, { type: 'say', text });
const charged = (events) => events.filter(({ type }) => type === 'slip').map(({ piece }) => piece);

test('a director’s slip is recorded after the message, with its reason', () => {
  expect(typed(building(), DIRECTOR, 'E is on a4')).toEqual([
    { ...say(DIRECTOR, 'E is on a4'), hidden: [[8, 10]] },
    { by: 'referee', type: 'slip', team: 0, piece: 'E', reason: 'That gave a coordinate.' },
  ]);
});

test.each([
  ['a builder', {}, BUILDER],
  ['a director in practice', { referee: 'practice' }, DIRECTOR],
])('%s is blacked out and not charged', (_, options, seat) => {
  expect(typed(building(4, options), seat, 'E on a4?')).toEqual([{ ...say(seat, 'E on a4?'), hidden: [[5, 7]] }]);
});

test.each([
  ['standard', []],
  ['strict', ['E']],
])('under the %s referee an ordinal costs %j', (referee, pieces) => {
  expect(charged(typed(building(4, { referee }), DIRECTOR, 'E is in the third row'))).toEqual(pieces);
});

test.each([
  ['this director', [say(DIRECTOR, 'now F'), say(DIRECTOR, 'hmm')], 'F'],
  ['the builder', [say(BUILDER, 'where is F?')], null],
  ['the other director', [say(RIVAL, 'now F')], null],
])('a slip with no piece, after one named by %s', (_, talk, piece) => {
  expect(charged(typed(played(building(), talk), DIRECTOR, 'try c4'))).toEqual([piece]);
});

test('a piece named in an earlier round is forgotten', () => {
  const round = [bell, bell, deal(), bell];
  expect(charged(typed(played(building(), say(DIRECTOR, 'now F'), round, round), DIRECTOR, 'try c4'))).toEqual([null]);
});

test('a caller’s reason is no way round the referee', () => {
  const call = { type: 'slip', team: 0, piece: 'A' };
  expect(judge(building(), DIRECTOR, { ...call, reason: 'E on a4' })).toEqual([{ by: DIRECTOR, ...call }]);
});
