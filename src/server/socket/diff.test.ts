import fc from 'fast-check';
import jsonPatch from 'fast-json-patch';
import { expect, test } from 'vitest';
import { diff } from './diff.ts';

const asSent = (value) => JSON.parse(JSON.stringify(value));
const patch = (before, after) => asSent(diff(before, after));

/** Few keys and leaves, so that two values often overlap. */
const { tree } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, undefined, true, 0, 1, '', 'a"\\\n'),
    fc.array(tie('tree'), { maxLength: 4 }),
    fc.sparseArray(tie('tree'), { maxLength: 4 }),
    fc.dictionary(fc.constantFrom('a', '0', '', 'a/b', '~0', '~1', '"\\', 'é', 'valueOf'), tie('tree'), { maxKeys: 4 }),
  ),
}));
const view = fc.record({ part: tree });

test('a patch turns what a client was sent into what it would be sent now', () => {
  const isReached = (before, after) => {
    const { newDocument } = jsonPatch.applyPatch(asSent(before), patch(before, after), true);
    expect(newDocument).toEqual(asSent(after));
  };
  fc.assert(fc.property(view, view, isReached), { seed: 1, numRuns: 3000 });
});

test('equal values need no patch, whether or not they are the same objects', () => {
  fc.assert(
    fc.property(view, (value) => patch(value, asSent(value)).length === 0),
    { seed: 1, numRuns: 500 },
  );
});

test('a patch names only what changed', () => {
  const before = { pool: [1, 2, 3], bag: { wood: 8, glass: 8 }, takes: [], hint: 'old' };
  const after = { pool: [1], bag: { wood: 7, glass: 8 }, takes: [{ seat: 0 }] };
  expect(patch(before, after)).toEqual([
    { op: 'remove', path: '/pool/2' },
    { op: 'remove', path: '/pool/1' },
    { op: 'replace', path: '/bag/wood', value: 7 },
    { op: 'add', path: '/takes/0', value: { seat: 0 } },
    { op: 'remove', path: '/hint' },
  ]);
});
