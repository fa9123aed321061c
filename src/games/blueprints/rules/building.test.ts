import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../../base/refusal.ts';
import { plain } from '../../../base/typed.ts';
import { diceOf, formatBuilding, parseBuilding } from './building.ts';
import { SPACES } from './card.ts';
import { MATERIALS } from './dice.ts';

const anyDie = fc.record(
  { material: fc.constantFrom(...MATERIALS), value: fc.integer({ min: 1, max: 6 }) },
  { noNullPrototype: true },
);

const anyBuilding = fc
  .array(fc.tuple(fc.constantFrom(...SPACES), anyDie), { maxLength: 6 })
  .map((placed) =>
    SPACES.map((space) =>
      placed.flatMap(([where, die]) => (where === space ? [die] : [])).sort((a, b) => a.value - b.value),
    ),
  );

const anyCharacter = fc.oneof(
  fc.constantFrom(...'GWSRgwsr01234567./ \t\n-ſ２'),
  fc.string({ unit: 'binary', maxLength: 1 }),
);

/** A building's notation with a few characters dropped, added or changed. */
const anyMistyped = fc
  .tuple(anyBuilding, fc.array(fc.tuple(fc.nat(24), fc.nat(1), anyCharacter), { minLength: 1, maxLength: 3 }))
  .map(([building, slips]) =>
    slips.reduce(
      (text, [at, dropped, typed]) => text.slice(0, at) + typed + text.slice(at + dropped),
      formatBuilding(building),
    ),
  );

function readOrRefuse(text) {
  try {
    return parseBuilding(text);
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    expect(error.message).not.toContain('\n');
    return null;
  }
}

test('every building reads back as it was written', () => {
  const property = fc.property(anyBuilding, (building) => {
    expect(parseBuilding(formatBuilding(building))).toEqual(building);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('mistyped notation is refused in one line, or read in full as a building that the rules allow', () => {
  const property = fc.property(anyMistyped, (text) => {
    const building = readOrRefuse(text);
    if (!building) return;
    const bare = (notation) => notation.replace(/\s/g, '').toLowerCase();
    expect(bare(formatBuilding(building))).toBe(bare(plain(text)));
    expect(diceOf(building).length).toBeLessThanOrEqual(6);
    for (const stack of building) expect(stack).toEqual(stack.toSorted((a, b) => a.value - b.value));
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
