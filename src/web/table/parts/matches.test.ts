import { expect, test } from 'vitest';
import { botsLine } from './matches.ts';

test('a bot is told of only where it has somebody’s seat', () => {
  const seats = [
    { name: 'Ada', isHuman: true, bot: null },
    { name: 'Abacus', isHuman: false, bot: 'easy' },
  ];
  expect(botsLine({ seats })).toBe('');
  expect(botsLine({ seats: [...seats, { name: 'Ben', isHuman: true, bot: 'easy' }] })).toBe('A bot finished for Ben.');
});
