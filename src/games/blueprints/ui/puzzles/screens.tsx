import { at, firstHighest, type Text } from '#base';
import type { PuzzleScreens } from '#ui';
import type { BestBuilding, Placement } from '../../puzzles/best-building.ts';
import { type LastDie, obviousAmong } from '../../puzzles/last-die.ts';
import type { LastMove, Outcome } from '../../puzzles/last-turn.ts';
import { greediestAmong, type MostVictory } from '../../puzzles/most-victory.ts';
import { awardsFor } from '../../rules/awards.ts';
import { dieTerm } from '../../rules/names.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { BuildingBoard } from './BuildingBoard.tsx';
import { BuildingSolution } from './BuildingSolution.tsx';
import { message } from './messages/index.ts';
import { TurnBoard } from './TurnBoard.tsx';
import { TurnSolution } from './TurnSolution.tsx';

const bestBuilding: PuzzleScreens<BestBuilding, readonly Placement[]> = {
  kind: 'best-building',
  title: message('building.title'),
  task: () => message('building.task'),
  Board: BuildingBoard,
  isWhole: ({ dice }, placements) => placements.length === dice.length,
  verdict: ({ isSolved, score, best }) => message('building.verdict', { isSolved, score, best }),
  Solution: BuildingSolution,
};

const lastDie: PuzzleScreens<LastDie, LastMove> = {
  kind: 'last-die',
  title: message('lastDie.title'),
  task: ({ sites }) => message('lastDie.task', { award: at(awardsFor(sites.length), 0) }),
  Board: TurnBoard,
  isWhole: (_, { space }) => space !== null,
  verdict: ({ isSolved, score, best }) =>
    message('lastDie.verdict', { outcome: isSolved ? 'solved' : score === best ? 'tied' : 'short', score }),
  Solution: (props) => <TurnSolution {...props} tellTrap={tellHighestDie} />,
};

function tellHighestDie(outcomes: readonly Outcome[]): Text {
  const { die, points } = at(obviousAmong(outcomes), 0);
  return message('lastDie.trap', { die: dieTerm(die), points });
}

const mostVictory: PuzzleScreens<MostVictory, LastMove> = {
  kind: 'most-victory',
  title: message('victory.title'),
  task: () => message('victory.task', { prize: USUAL_OPTIONS.prizeValue }),
  Board: TurnBoard,
  isWhole: (_, { space }) => space !== null,
  verdict: ({ isSolved, score, best }) => message('victory.verdict', { isSolved, score, best }),
  Solution: (props) => <TurnSolution {...props} tellTrap={tellFinestBuilding} />,
};

function tellFinestBuilding(outcomes: readonly Outcome[]): Text {
  const { die, points, victoryPoints } = firstHighest(greediestAmong(outcomes), (each) => each.victoryPoints);
  return message('victory.trap', { die: dieTerm(die), points, won: victoryPoints });
}

export const screens: readonly PuzzleScreens[] = [bestBuilding, lastDie, mostVictory];
