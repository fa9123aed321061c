import { expect, test } from 'vitest';
import { inWords } from '../../../base/catalogue/index.ts';
import { range } from '../../../base/lists.ts';
import { CLASSIC_DECK } from '../cards/deck.ts';
import { borrowedBlueprint as game } from '../game.ts';
import { board, building, moves, played, slip } from '../testing/play.ts';
import { heading, narrate } from './narrate.ts';

const NAMES = ['Ada', 'Ben', 'Cy', 'Di', 'Eve'];
const BELL = { by: 'clock', type: 'bell' };
const deal = (index) => ({ by: 'chance', type: 'deal', card: CLASSIC_DECK[index] });

const STEPS = [
  [BELL],
  [
    { by: 0, type: 'say', text: 'C goes in B2', hidden: [[10, 12]] },
    { by: 'referee', type: 'slip', team: 0, piece: 'C', reason: 'That gave a coordinate.' },
  ],
  [{ by: 2, type: 'move', piece: 'C', cell: 'B2' }],
  [BELL],
  [{ by: 'host', type: 'overrule', slip: 0 }],
  [{ by: 1, type: 'flag', team: 0, clue: 0 }],
  [{ by: 'host', type: 'charge', team: 0, clue: 0, piece: 'C' }],
  [BELL, { by: 'host', type: 'join', team: 0 }, deal(1)],
];

function story(viewer) {
  let state = game.apply(game.start(4, game.schemas.options.parse({})), deal(0));
  return STEPS.flatMap((events) => {
    const before = game.view(state, viewer);
    state = events.reduce(game.apply, state);
    return narrate(before, game.view(state, viewer), NAMES).map(inWords);
  });
}

const PUBLIC = [
  'The card was The Window Seat.',
  'Scissors scored 0 points.',
  'Pencils scored 0 points.',
  'The host overruled a slip: Scissors now score 1 point.',
  'Ben pointed to a clue by Scissors.',
  'The host charged a slip: Scissors now score 0 points.',
  'Eve joins Scissors.',
  'Round 2 of 6.',
];

test('a builder hears their own team, and a new director is not read the card', () => {
  expect(story(2)).toEqual([
    'Building has begun.',
    'Ada: C goes in (blacked out)',
    'Reset that clue! That gave a coordinate. C can’t score. Called by the referee.',
    'Cy moved C: middle four, top left.',
    ...PUBLIC,
    'You direct. Cy directs and Ada builds.',
  ]);
});

test('the other team and the audience hear nothing of it until the check', () => {
  expect(story('audience')).toEqual(['Building has begun.', ...PUBLIC]);
  expect(story(1)).toEqual(['Building has begun.', ...PUBLIC, 'You build. Di directs and Ben builds.']);
});

test('a builder’s thousandth move is still told', () => {
  const before = played(building(), ...range(500).flatMap(() => [moves(2, 'A:A1'), moves(2, 'A:B1')]));
  const after = played(before, moves(2, 'A:D4'));
  expect(narrate(game.view(before, 0), game.view(after, 0), NAMES).map(inWords)).toEqual([
    'Cy moved A: bottom-right corner.',
  ]);
});

test('a pack’s pieces are told by name, on its own grid and in its own rounds', () => {
  const options = { columns: 5, rows: 3, pieces: 3, rounds: 2, names: { A: 'cat' } };
  const before = building(4, options, { name: 'Nap', cells: board('A:A1 B:B1 C:C1') });
  const after = played(before, moves(2, 'A:C2 B:D3'), slip(0, 'A'));
  expect(narrate(game.view(before, 0), game.view(after, 0), NAMES).map(inWords)).toEqual([
    'Cy moved A (cat): centre square.',
    'Cy moved B: 1 square left of the bottom-right corner.',
    'Reset that clue! A (cat) can’t score. Called by the referee.',
  ]);
  expect(inWords(heading(game.view(after, 0)))).toBe('Round 1 of 2');
});
