import { describe, expect, test } from 'vitest';
import { bell, building, deal, moves, overrule, played, say } from '../testing/play.ts';
import { judge, subjectOf } from './judge.ts';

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

test('calls against one team are about one slip, whatever piece they name', () => {
  const about = (team, piece) => subjectOf({ type: 'slip', team, piece });
  expect(about(0, null)).toBe(about(0, 'C'));
  expect(about(0, null)).not.toBe(about(1, null));
  expect(subjectOf({ type: 'say', text: 'hello' })).toBeNull();
});

describe('a slip that the referee missed', () => {
  const talk = [say(DIRECTOR, 'hello'), say(BUILDER, 'hi'), say(DIRECTOR, 'A is where the white rook starts')];
  const checking = played(building(), talk, moves(BUILDER, 'A:A1 B:C1'), bell);
  const flag = (clue) => ({ by: RIVAL, type: 'flag', team: 0, clue });
  const charge = (clue, piece) => ({ by: 'host', type: 'charge', team: 0, clue, piece });

  test.each([
    ['costs nothing for being pointed to', [flag(1)], 2],
    ['costs the piece that the host names', [flag(1), charge(1, 'A')], 1],
    ['costs a point if none was named', [charge(0, null)], 1],
    ['can be overruled', [charge(1, 'A'), overrule(0)], 2],
    ['and then charged afresh', [charge(1, 'F'), overrule(0), charge(1, 'A')], 1],
  ])('%s', (_, rulings, points) => expect(played(checking, rulings, bell).totals).toEqual([points, 0]));

  test.each([
    ['pointed to twice', [flag(1), flag(1)], 'repeated'],
    ['charged twice', [charge(1, 'A'), charge(1, 'B')], 'repeated'],
    ['that the director never typed', [flag(2)], 'no-such-clue'],
    ['once the score is fixed', [bell, charge(1, 'A')], 'not-now'],
  ])('is refused: %s', (_, rulings, code) => {
    expect(() => played(checking, rulings)).toThrow(expect.objectContaining({ code }));
  });
});
