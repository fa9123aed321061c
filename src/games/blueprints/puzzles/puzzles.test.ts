import { describe, expect, test } from 'vitest';
import { range, seeded } from '#base';
import { drawPuzzle, GRADES } from '#engine';
import { blueprints } from '../game.ts';
import { diceOf, EMPTY_BUILDING, formatBuilding, legalSpaces, parseBuilding, withDie } from '../rules/building.ts';
import { positionOf, spaceAt } from '../rules/card.ts';
import { DECK } from '../rules/deck.ts';
import { countOf, MATERIALS } from '../rules/dice.ts';
import { legalMoves } from '../rules/moves.ts';
import { score } from '../rules/scoring.ts';
import { die, position } from '../testing/positions.ts';
import { bestBuildingKind } from './best-building.ts';
import { FULL_BAG, rollDice } from './deal.ts';
import { lastDieKind } from './last-die.ts';
import { mostVictoryKind } from './most-victory.ts';
import { formatDie } from './notation.ts';
import { bestBuilding, obviousBuilding } from './search.ts';

const drawn = (kind, count) =>
  GRADES.flatMap((grade) => range(count).map((index) => drawPuzzle(blueprints, { kind, grade, number: index + 1 })));

/** Plays every die on every legal space, in every order, as a table would. */
function bruteForce(card, dice, building = EMPTY_BUILDING, seen = new Set()) {
  const key = formatBuilding(building);
  if (seen.has(key)) return -1;
  seen.add(key);
  if (dice.length === 0) return score(building, card).total;
  const ends = dice.flatMap((next, index) =>
    legalSpaces({ card, building }, next).map((space) =>
      bruteForce(card, dice.toSpliced(index, 1), withDie(building, space, next), seen),
    ),
  );
  return Math.max(-1, ...ends);
}

describe('the best building', () => {
  test('the search scores what brute force does, on every third card', () => {
    const random = seeded('search');
    for (const card of DECK.filter((_, index) => index % 3 === 0)) {
      const dice = rollDice(FULL_BAG, 6, random, 'wood');
      expect(score(bestBuilding(card, dice), card).total).toBe(bruteForce(card, dice));
    }
  });

  test('dice of one value are tried in each order', () => {
    const dice = 'S3 S3 W3 G3 G3 R3'.split(' ').map(die);
    expect(score(bestBuilding('222/000', dice), '222/000').total).toBe(bruteForce('222/000', dice));
  });

  test('a puzzle’s answer is legal, is made of its dice, is unbeaten, and beats the obvious building', () => {
    for (const { card, dice, best, points } of drawn('best-building', 2)) {
      const building = parseBuilding(best);
      expect(diceOf(building).map(formatDie).sort()).toEqual(dice.toSorted());
      expect(building.filter((stack, space) => stack.length > 0 && card.replace('/', '')[space] === '0')).toEqual([]);
      expect([score(building, card).total, bruteForce(card, dice.map(die))]).toEqual([points, points]);
      expect(score(obviousBuilding(card, dice.map(die)), card).total).toBeLessThan(points);
    }
  });

  const puzzle = { card: '022/020', dice: 'W2 G3 S4 W5 R6 R6'.split(' '), points: 29 };
  const mark = (...pairs) =>
    bestBuildingKind.mark(
      puzzle,
      pairs.map(([slot, space]) => ({ slot, space })),
    );

  test('an answer is marked in whatever order it was built', () => {
    expect(mark([5, 4], [4, 4], [3, 1], [2, 2], [1, 2], [0, 1])).toEqual({ isSolved: true, score: 29, best: 29 });
    expect(mark([0, 2], [1, 1], [2, 1], [3, 2], [4, 4], [5, 4])).toEqual({ isSolved: false, score: 25, best: 29 });
  });

  test('an answer that the rules forbid is refused', () => {
    expect(() => mark([0, 1], [1, 1])).toThrow('each of the six dice');
    expect(() => mark(...range(6).map(() => [5, 1]))).toThrow('each of the six dice');
    expect(() => mark(...range(6).map((slot) => [slot, 0]))).toThrow('hatched');
  });
});

/** Each legal move of a last turn, played out by the game itself. */
function endings({ sites, demand, pool }) {
  const written = sites.map(({ card, building }) => `${card} ${building}`);
  const state = position({ sites: written, pool: pool.join(' '), demand, options: { rounds: 1 } });
  const seat = sites.length - 1;
  return legalMoves(blueprints.view(state, seat)).map((move) => {
    const { scores, detail } = blueprints.result(blueprints.apply(state, { by: seat, ...move }));
    const [{ points, awards }] = detail.rounds;
    return {
      die: formatDie(move),
      value: move.value,
      answer: { slot: pool.indexOf(formatDie(move)), space: spaceAt(move.space) },
      points: points[seat],
      won: scores[seat],
      isFirst: (awards.gold ?? awards.silver) === seat,
    };
  });
}

const most = (moves, key) => moves.filter((move) => moves.every((other) => other[key] <= move[key]));

describe.each([
  {
    kind: lastDieKind,
    right: (moves) => moves.filter(({ isFirst }) => isFirst),
    obvious: (moves) => most(most(moves, 'value'), 'points'),
  },
  { kind: mostVictoryKind, right: (moves) => most(moves, 'won'), obvious: (moves) => most(moves, 'points') },
])('$kind.kind', ({ kind, right, obvious }) => {
  const puzzles = drawn(kind.kind, 6);

  test('one die is right by the game’s own rules, it is not the obvious one, and marking agrees', () => {
    for (const puzzle of puzzles) {
      const moves = endings(puzzle);
      const winning = right(moves);
      expect([...new Set(winning.map((move) => move.die))]).toEqual([puzzle.best.die]);
      expect(winning.map(({ answer }) => positionOf(answer.space))).toContainEqual(puzzle.best.space);
      expect(obvious(moves).filter((move) => winning.includes(move))).toEqual([]);
      expect(moves.filter(({ answer }) => kind.mark(puzzle, answer).isSolved)).toEqual(winning);
    }
  });

  test('one box holds its dice', () => {
    for (const { sites, demand, pool } of puzzles) {
      const dice = [...sites.flatMap(({ building }) => diceOf(parseBuilding(building))), ...pool.map(die)];
      const counts = MATERIALS.map((material) => countOf(dice, material) + Number(demand.includes(material)));
      expect(Math.max(...counts)).toBeLessThanOrEqual(8);
    }
  });

  test('half a move is refused', () => {
    expect(() => kind.mark(puzzles[0], { slot: 0, space: null })).toThrow('Choose a die');
  });
});
