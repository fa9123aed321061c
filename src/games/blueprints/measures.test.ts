import { expect, test } from 'vitest';
import { inWords } from '../../base/catalogue/index.ts';
import { at } from '../../base/lists.ts';
import { measures } from './measures.ts';
import { revealRound } from './rules/awards.ts';
import { optionsSchema } from './rules/options.ts';
import { build, site } from './testing/positions.ts';

const options = optionsSchema.parse({ rounds: 1 });

// Seat 1 starts. Seat 0 matches its card and takes silver and materials. Seat 1 climbs past its card with its third die, and
// takes the skyscraper; both claim integrity, which goes to seat 0 for its glass.
const sites = ['222/000 G6G6 G6G6 G6R6 / . . .', '222/000 W1W1S1R1R2 R5 . / . . .'].map(site);
const state = { players: 2, options, reveals: [revealRound(sites, ['glass', 'wood'], 1, options)] };
const builds = sites.map(({ building }) =>
  building.flatMap((stack, space) => stack.map((die) => ({ ...build('G1', space), ...die }))),
);
const events = builds[0].flatMap((_, turn) => [1, 0].map((by) => ({ by, ...at(builds[by], turn) })));

function noted(id) {
  const notes = [];
  const measure = measures.own.find((candidate) => candidate.id === id);
  measure.read({ events, state, states: [], wins: [1, 0] }, (label, value) =>
    notes.push([inWords(label), Number(value)]),
  );
  return Object.fromEntries(notes);
}

test.each([
  ['turn-order', { First: 0, Second: 1 }],
  ['turn-worth', { First: -4, Second: 4 }],
  ['demand', { 'Of ties': 1, 'Once or more in a game': 1 }],
  ['prizes', { skyscraper: 1, integrity: 1, geometer: 0, materials: 1 }],
  ['plan-worth', { 'Matched, and a prize': 4, 'Left, for a skyscraper': -4 }],
  ['leaving', { Never: 4, 'Die 3': -4 }],
])('the measure %s notes %j', (id, notes) => expect(noted(id)).toEqual(notes));
