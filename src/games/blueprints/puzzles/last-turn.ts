/** The last turn of a round, with every screen down. The solver has the last seat, and so wins a tie that the dice leave level. */
import { at, type Random, Refusal, range, replaced, shuffled } from '#base';
import type { Puzzle, Seat } from '#engine';
import { type Reveal, revealRound, victoryPoints } from '../rules/awards.ts';
import {
  checkFits,
  diceOf,
  formatBuilding,
  legalSpaces,
  parseBuilding,
  type Site,
  withDie,
} from '../rules/building.ts';
import { type Card, DICE_IN_A_BUILDING, type Position, positionOf, type Space, spaceAt } from '../rules/card.ts';
import { DECK } from '../rules/deck.ts';
import { type Die, distinctDice, MATERIALS, type Material } from '../rules/dice.ts';
import { poolSize, USUAL_OPTIONS } from '../rules/options.ts';
import { type Bag, FULL_BAG, rollDice, sketch, without } from './deal.ts';
import { message } from './messages/index.ts';
import { formatDie, parseDie } from './notation.ts';
import { pointsOf } from './search.ts';

export interface LastTurn {
  /** In turn order. */
  readonly sites: readonly Site[];
  readonly demand: readonly Material[];
  readonly pool: readonly Die[];
}

/** The same in notation, with the answer. */
export interface LastTurnPuzzle extends Puzzle {
  readonly sites: readonly { readonly card: Card; readonly building: string }[];
  readonly demand: readonly Material[];
  readonly pool: readonly string[];
  readonly best: { readonly die: string; readonly space: Position };
}

/** A pool die, by its slot, and where it goes once that is chosen. */
export interface LastMove {
  readonly slot: number;
  readonly space: Space | null;
}

/** A legal move, and the solver's building after it. */
export interface Finish {
  readonly die: Die;
  readonly space: Space;
  readonly site: Site;
  readonly points: number;
}

/** The same, and how the round ends. */
export interface Outcome extends Finish {
  readonly reveal: Reveal;
  readonly victoryPoints: number;
}

/** With fewer dice that fit, a guess would do. */
const FEWEST_CHOICES = 5;
const TRIES_FOR_A_RIVAL = 40;

export const solverOf = ({ sites }: Pick<LastTurn, 'sites'>): Seat => sites.length - 1;

/** How many different dice these moves take. */
export const diceAmong = (moves: readonly Finish[]) => new Set(moves.map(({ die }) => die)).size;

function finishWith({ card, building }: Site, die: Die, space: Space): Finish {
  const finished = withDie(building, space, die);
  return { die, space, site: { card, building: finished }, points: pointsOf(finished, card) };
}

function finishesOf(site: Site, pool: readonly Die[]): Finish[] {
  return distinctDice(pool).flatMap((die) => legalSpaces(site, die).map((space) => finishWith(site, die, space)));
}

function outcomeOf(turn: LastTurn, finish: Finish): Outcome {
  const seat = solverOf(turn);
  const reveal = revealRound(replaced(turn.sites, seat, finish.site), turn.demand, 0, USUAL_OPTIONS);
  return { ...finish, reveal, victoryPoints: victoryPoints([reveal], seat, USUAL_OPTIONS) };
}

/** One for every legal move. */
export function outcomesOf(turn: LastTurn): Outcome[] {
  return finishesOf(at(turn.sites, solverOf(turn)), turn.pool).map((finish) => outcomeOf(turn, finish));
}

/** Refuses what the rules forbid. */
export function play(turn: LastTurn, { slot, space }: LastMove): Outcome {
  const [die, site] = [turn.pool[slot], at(turn.sites, solverOf(turn))];
  if (!die || space === null) throw new Refusal('malformed', message('noDie'));
  checkFits(site, space, die);
  return outcomeOf(turn, finishWith(site, die, space));
}

/**
 * Deals the solver's building and the pool, and then rivals to suit them. `rivalry` looks at the solver's moves, and
 * gives the fewest and most points for each rival, or `null` if these moves make no puzzle.
 */
export function dealLastTurn(
  players: number,
  random: Random,
  rivalry: (finishes: readonly Finish[], demand: readonly Material[]) => (readonly [number, number])[] | null,
): LastTurn | null {
  const demand = shuffled(MATERIALS, random).slice(0, 2);
  const cards = shuffled(DECK, random);
  let bag = without(
    FULL_BAG,
    demand.map((material) => ({ material, value: 1 })),
  );
  const own = sketch(at(cards, 0), bag, DICE_IN_A_BUILDING - 1, random);
  bag = without(bag, diceOf(own.building));
  const pool = rollDice(bag, poolSize(USUAL_OPTIONS, players), random);
  bag = without(bag, pool);
  const finishes = finishesOf(own, pool);
  const spans = diceAmong(finishes) >= FEWEST_CHOICES && rivalry(finishes, demand);
  if (!spans) return null;

  const rivals: Site[] = [];
  for (const span of spans) {
    const rival = rivalWithin(span, at(cards, rivals.length + 1), bag, random);
    if (!rival) return null;
    rivals.push(rival);
    bag = without(bag, diceOf(rival.building));
  }
  return { sites: [...shuffled(rivals, random), own], demand, pool };
}

function rivalWithin([fewest, most]: readonly [number, number], card: Card, bag: Bag, random: Random): Site | null {
  for (const _ of range(TRIES_FOR_A_RIVAL)) {
    const site = sketch(card, bag, DICE_IN_A_BUILDING, random);
    const points = pointsOf(site.building, card);
    if (points >= fewest && points <= most) return site;
  }
  return null;
}

export function writeTurn({ sites, demand, pool }: LastTurn, best: Finish): Omit<LastTurnPuzzle, keyof Puzzle> {
  return {
    sites: sites.map(({ card, building }) => ({ card, building: formatBuilding(building) })),
    demand,
    pool: pool.map(formatDie),
    best: { die: formatDie(best.die), space: positionOf(best.space) },
  };
}

export function readTurn({ sites, demand, pool }: LastTurnPuzzle): LastTurn {
  return {
    sites: sites.map(({ card, building }) => ({ card, building: parseBuilding(building) })),
    demand,
    pool: pool.map(parseDie),
  };
}

export function answerTo({ pool, best }: LastTurnPuzzle): LastMove {
  return { slot: pool.indexOf(best.die), space: spaceAt(best.space) };
}

export function formatTurn(puzzle: LastTurnPuzzle, task: string): string {
  const { sites, demand, pool, best } = puzzle;
  const { points, victoryPoints: won } = play(readTurn(puzzle), answerTo(puzzle));
  return [
    ...sites.map(
      ({ card, building }, seat) => `${seat === sites.length - 1 ? 'You:  ' : 'Rival:'} ${building} on ${card}`,
    ),
    `In demand: ${demand.join(', then ')}. Pool: ${pool.join(' ')}. ${task}`,
    `Answer: ${best.die} on row ${best.space[0] + 1}, stack ${best.space[1] + 1}, for ${points} building points and ${won} VP.`,
  ].join('\n');
}
