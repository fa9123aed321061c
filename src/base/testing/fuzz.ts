/** Input for readers, which must give a result or a refusal, whatever it is. */
import fc from 'fast-check';
import { expect } from 'vitest';
import { inWords } from '../catalogue/index.ts';
import { Refusal } from '../refusal.ts';

function partsOf(value, path = []) {
  const parts = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  return parts.flatMap(([key, part]) => [{ path: [...path, key], part }, ...partsOf(part, [...path, key])]);
}

/** Good JSON with one part left out, or changed for another of its parts or for anything. */
export function damaged(good) {
  const parts = fc.constantFrom(...partsOf(good));
  const values = fc.oneof(
    fc.integer({ min: -2, max: 8 }),
    fc.jsonValue({ maxDepth: 2 }),
    parts.map(({ part }) => part),
    fc.constantFrom(undefined, '__proto__', 'constructor', 1e308, { toString: 1 }),
  );
  return fc.tuple(parts, values).map(([{ path }, value]) => {
    const changed = structuredClone(good);
    path.slice(0, -1).reduce((part, key) => part[key], changed)[path.at(-1)] = value;
    return JSON.parse(JSON.stringify(changed));
  });
}

/** Good text with a few stretches cut out, or changed for one of `pieces` or for any characters. */
export function garbled(samples, pieces) {
  const piece = fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom('', ...pieces) },
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(6), piece), { maxLength: 6 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((text, [place, length, put]) => {
      const start = place % (text.length + 1);
      return text.slice(0, start) + put + text.slice(start + length);
    }, sample),
  );
}

/** `read` may check what it gets. Some of the input must be good enough for that. */
export async function expectReadOrRefused(inputs, read, numRuns = 400) {
  let accepted = 0;
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
      accepted++;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(inWords(error.text)).not.toBe('');
    }
  });
  await fc.assert(property, { seed: 1, numRuns });
  expect(accepted).toBeGreaterThan(0);
}
