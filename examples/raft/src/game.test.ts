import assert from 'node:assert/strict';
import { test } from 'node:test';
import { d6 } from 'paravent';
import { checkConformance } from 'paravent/conformance';
import { raft } from './game.ts';
import { pointsFor, type Voyage } from './rules.ts';

test('Raft ends, replays, refuses illegal events and keeps its secrets', () => {
  checkConformance(raft, {
    // In the round being played, everyone else is dealt another crate.
    disguise: ({ record, states }, viewer, random) =>
      record.events.map((event, index) => {
        const { sailed, weights } = states[index];
        const isSecret = sailed.length === states.at(-1)?.sailed.length && weights.length !== viewer;
        return event.type === 'deal' && isSecret ? { ...event, weight: d6(random) } : event;
      }),
  });
});

test('loaders win their weight up to the limit, and lose it beyond', () => {
  const points = (weights: number[]) => {
    const voyage: Voyage = { weights, choices: ['load', 'load', 'keep'] };
    return [0, 1, 2].map((seat) => pointsFor(voyage, seat));
  };
  assert.deepEqual(points([3, 5, 6]), [3, 5, 0]);
  assert.deepEqual(points([4, 5, 1]), [-4, -5, 0]);
});
