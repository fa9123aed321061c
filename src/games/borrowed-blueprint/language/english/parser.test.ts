import { expect, test } from 'vitest';
import { CLASSIC } from '../../cards/grid.ts';
import { CLASSIC_SETTING } from '../../testing/builder.ts';
import { parsed } from '../reading/parser.ts';

const piece = (name) => ({ kind: 'subject', pieces: [name] });
const from = (anchor) => ({ kind: 'anchor', anchor });
const step = (axis, sign, count = null) => ({ kind: 'step', axis, sign, count });
const side = (axis, sign) => ({ kind: 'side', axis, sign });
const relation = (name) => ({ kind: 'relation', relation: name });

test.each([
  ['E two squares west of B', [piece('E'), step(0, -1, 2), from('B')]],
  ['E right above B', [piece('E'), relation('just'), step(1, -1), from('B')]],
  ["E at B's 4 o'clock", [piece('E'), step(0, 1), step(1, 1), from('B')]],
  ['E lower left corner', [piece('E'), side(1, 1), side(0, -1), { kind: 'region', cells: CLASSIC.corners }]],
  ['one under the top left corner', [step(1, 1, 1), from(['A1'])]],
  ['third column from the right', [{ kind: 'region', cells: ['B1', 'B2', 'B3', 'B4'] }]],
  ['with two empty squares between', [{ kind: 'break' }, { kind: 'distance', steps: 3 }]],
  ['halfway between A and C', [{ kind: 'figure', shape: 'halfway', pieces: ['A', 'C'] }]],
  ['A, empty, empty, B', [{ kind: 'subject', pieces: ['A', null, null, 'B'] }]],
  ['well um thanks', []],
])('%s', (message, phrases) => expect(parsed(message, CLASSIC_SETTING)).toMatchObject({ phrases, strays: [] }));

test.each([
  ['a word that it has never met', 'well um thanks zeppelin', ['zeppelin']],
  ['a word that no rule took', 'E is between top left', ['between']],
  ['a word that only looks like one of ours', 'E is indirectly above B', ['indirectly']],
])('reports %s', (_, message, strays) => expect(parsed(message, CLASSIC_SETTING).strays).toEqual(strays));
