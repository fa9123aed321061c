import { expect, test } from 'vitest';
import { pick } from '../../base/random.ts';
import { checkConformance } from '../../conformance/check.ts';
import { CLASSIC_DECK } from './cards/deck.ts';
import { CLASSIC } from './cards/grid.ts';
import { borrowedBlueprint } from './game.ts';
import { builderOf, directorOf, teamOf } from './rules/teams.ts';

/** Before the check: another card, for all but directors; and other teams who move, talk, slip and choose differently. */
function disguise({ record, states }, viewer, random) {
  const { stage, round, teams } = states.at(-1);
  if (stage === 'check') return null;
  const dealt = record.events.findLastIndex(({ type }) => type === 'deal');
  const isDirector = teams.some((team) => directorOf(team, round) === viewer);
  const isRival = (seat) => typeof seat === 'number' && teamOf(teams, seat) !== teamOf(teams, viewer);
  const deal = isDirector ? record.events[dealt] : { ...record.events[dealt], card: pick(CLASSIC_DECK, random) };
  const mischief = teams.flatMap((team, index) => {
    const [director, builder] = [directorOf(team, round), builderOf(team, round)];
    if (stage !== 'build' || !isRival(director)) return [];
    return [
      { by: director, type: 'say', text: 'A goes in the top left corner' },
      { by: builder, type: 'move', piece: 'A', cell: 'A1' },
      { by: builder, type: 'slip', team: index, piece: null },
      { by: director, type: 'forfeit', piece: pick(CLASSIC.pieces, random) },
    ];
  });
  const kept = record.events.slice(dealt + 1).filter(({ by }) => !isRival(by));
  return [...record.events.slice(0, dealt), deal, ...kept, ...mischief];
}

function checkState({ rounds }) {
  for (const { grid } of rounds.at(-1)?.benches ?? []) expect(Object.keys(grid)).toEqual(CLASSIC.pieces);
}

test.each([
  ['classic cards', {}, [2, 4, 5, 13]],
  ['fresh cards', { deck: 'fresh', talk: 'typed' }, [3, 6]],
])('Borrowed Blueprint conforms with %s', (_, options, players) => {
  checkConformance(borrowedBlueprint, { disguise, checkState, options, players, games: 2 });
});
