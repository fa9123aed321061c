import fc from 'fast-check';

export const anyPlayers = fc.integer({ min: 2, max: 4 });

/** Every option over its whole range. */
export const anyOptions = fc.record({
  favouredValue: fc.constantFrom(1, 2, 3, 99),
  rewards: fc.constantFrom([1], 'ranked', [0], [0, 5], [99, 99, 99, 99]),
  rounds: fc.integer({ min: 1, max: 8 }),
  meeples: fc.integer({ min: 1, max: 9 }),
  supply: fc.constantFrom(5, 12, 30, 99),
  tribes: fc.integer({ min: 2, max: 5 }),
  supplyDice: fc.integer({ min: 1, max: 4 }),
  leftoversStay: fc.boolean(),
  openTribute: fc.boolean(),
});
