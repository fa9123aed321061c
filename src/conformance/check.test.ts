import { expect, test } from 'vitest';
import * as z from 'zod';
import { guess } from '../table/testing/guess.ts';
import { checkConformance } from './check.ts';

const disguise = ({ record }, viewer) =>
  record.events.map((event) =>
    event.type === 'hide' && event.by !== viewer ? { ...event, number: (event.number % 3) + 1 } : event,
  );

test('a sound game passes', () => {
  expect(() => checkConformance(guess, { disguise })).not.toThrow();
});

test.each([
  ['shows a secret', { view: (state) => ({ ...guess.view(state, 0), all: state.hidden }) }, /A secret reaches viewer/],
  [
    'names a secret in its phase',
    { next: (state) => ({ ...guess.next(state), key: `${guess.next(state).key} ${state.hidden}` }) },
    /A secret reaches viewer .* see \/\d+\/(wall\/1\/)?phase/,
  ],
  [
    'never ends',
    {
      close: (state, drafts) =>
        state.guesses.length < state.hidden.length ? guess.close(state, drafts) : [{ by: 0, type: 'wave' }],
      apply: (state, event) => (event.type === 'wave' ? state : guess.apply(state, event)),
    },
    /has not ended/,
  ],
  [
    'changes its state in place',
    { apply: (state, event) => Object.assign(state, guess.apply(state, event)) },
    /read only/,
  ],
  [
    'rolls dice inside its rules',
    { start: (players, options) => ({ ...guess.start(players, options), luck: Math.random() }) },
    /replays to another state/,
  ],
  [
    'describes its view wrongly',
    { schemas: { ...guess.schemas, view: z.object({ colour: z.string() }) } },
    /does not fit its schema: see \/colour/,
  ],
  [
    'plays on after its end',
    { apply: (state, event) => (state.over ? state : guess.apply(state, event)) },
    /though the game is over/,
  ],
])('a game that %s fails', (_, fault, message) => {
  expect(() => checkConformance({ ...guess, ...fault }, { disguise })).toThrow(message);
});

test('a disguise that changes nothing fails, because it tests nothing', () => {
  expect(() => checkConformance(guess, { disguise: ({ record }) => record.events })).toThrow(/no secret was tested/);
});

test('a game with no secrets says so, and is held to all the rest', () => {
  const open = { ...guess, view: (state, viewer) => ({ ...guess.view(state, viewer), all: state.hidden }) };
  const endless = { ...open, apply: (state, event) => (state.over ? state : guess.apply(state, event)) };
  expect(() => checkConformance(open, { disguise: null })).not.toThrow();
  expect(() => checkConformance(endless, { disguise: null })).toThrow(/though the game is over/);
  expect(() => checkConformance(open, {})).toThrow('give `disguise: null`');
});
