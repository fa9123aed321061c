import { expect, test } from 'vitest';
import { deserted, isHeldUp } from './hold-ups.ts';

const KINDS = {
  here: { isConnected: true, bot: null },
  away: { isConnected: false, bot: null },
  bot: { isConnected: false, bot: 'easy' },
};
const seatsOf = (kinds) => kinds.split(' ').map((kind, id) => ({ id, ...KINDS[kind] }));

test.each([
  ['it waits for somebody who is away', 'here away', [0, 1], null, true],
  ['it is not their turn', 'here away', [0], null, false],
  ['a bot is thinking', 'here bot', [1], null, false],
  ['the host has paused it', 'here away', [1], { secondsLeft: null }, false],
])('whether a match is held up when %s', (_, kinds, waitingFor, paused, expected) => {
  expect(isHeldUp({ seats: seatsOf(kinds), waitingFor, paused })).toBe(expected);
});

test.each([
  ['all of its people are away', 'away away bot', 'playing', [7]],
  ['one is still there', 'away here', 'playing', []],
  ['bots will finish it', 'bot bot', 'playing', []],
  ['it is over', 'away away', 'over', []],
])('whether a match is deserted when %s', (_, kinds, status, expected) => {
  const seats = seatsOf(kinds);
  const players = [...seats, { id: 99, ...KINDS.here }];
  expect(deserted({ matches: [{ number: 7, status, people: seats.map(({ id }) => id) }], players })).toEqual(expected);
});
