/** What the lab's form holds, and the experiment that it comes to. */

import { at, inWords, Refusal } from '#base';
import { findOption, formatValue, type Game, type OptionInfo, optionsIn, readValues } from '#engine';
import {
  type Experiment,
  type Paper,
  readPaper,
  unplayedOptions,
  usualBot,
  usualPlayers,
  variantOf,
  variantsOf,
  withPaper,
} from '#lab';
import { say } from './messages/index.ts';

export interface Comparison {
  readonly key: string;
  /** As typed. */
  readonly values: string;
}

export interface Plan {
  readonly players: readonly number[];
  readonly bots: readonly string[];
  readonly comparisons: readonly Comparison[];
  readonly games: number;
  readonly seed: string;
  /** The scores of games on paper, as typed. */
  readonly paper?: string;
}

export function firstPlan(game: Game): Plan {
  const first = nextComparison(game, []);
  return {
    players: [usualPlayers(game)],
    bots: [usualBot(game)],
    comparisons: first ? [first] : [],
    games: 300,
    seed: '0',
  };
}

/** The options that can still be added. */
export function freeOptions(game: Game, comparisons: readonly Comparison[]): OptionInfo[] {
  return optionsIn(game.schemas.options).filter(
    ({ key, group }) => group !== 'custom' && !comparisons.some((used) => used.key === key),
  );
}

/** Offers first an option with an obvious second value that bots can play and can feel, as they can't a clock. */
export function nextComparison(game: Game, comparisons: readonly Comparison[]): Comparison | undefined {
  const free = freeOptions(game, comparisons);
  const isTelling = ({ key, group, choices, usual }: OptionInfo) => {
    if (group === 'clock' || !choices) return group !== 'clock' && typeof usual === 'number';
    const vary = { [key]: choices.map(({ value }) => value) };
    return unplayedOptions(game, { players: [usualPlayers(game)], options: {}, vary }).length === 0;
  };
  const option = free.find(isTelling) ?? free[0];
  return option && comparisonOf(game, option);
}

/** The usual value, and then the option's choices or else a neighbour that can be played. */
export function comparisonOf(game: Game, { key, usual, choices }: OptionInfo): Comparison {
  const isPlayable = (value: unknown) => !refusalIn(() => variantOf(game, usualPlayers(game), [], { [key]: value }));
  const others = choices?.map(({ value }) => value) ?? neighboursOf(usual).filter(isPlayable).slice(0, 1);
  return { key, values: [...new Set([usual, ...others].map(asTyped))].join(', ') };
}

/** Where no value is usual, a number that suits most things that a game counts. */
const SOME_NUMBER = 5;

function neighboursOf(usual: unknown): unknown[] {
  if (Array.isArray(usual)) return neighboursOf(usual.at(-1)).map((last) => [...usual.slice(0, -1), last]);
  if (typeof usual === 'number') return [usual + 1, usual - 1];
  return typeof usual === 'boolean' ? [!usual] : [SOME_NUMBER];
}

function refusalIn(work: () => unknown): string | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return inWords(error.text);
    throw error;
  }
}

function asTyped(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value === null ? 'none' : formatValue(value);
}

export function paperOf(game: Game, { paper = '' }: Plan): Paper | undefined {
  return paper.trim() === '' ? undefined : readPaper(game, paper);
}

export function experimentOf(game: Game, { players, bots, comparisons, games, seed }: Plan, paper?: Paper): Experiment {
  const listed = comparisons.map(({ key, values }) => ({ key, values: readValues(findOption(game, key), values) }));
  const options = listed.flatMap(({ key, values }) => (values.length === 1 ? [[key, at(values, 0)]] : []));
  const vary = listed.flatMap(({ key, values }) => (values.length > 1 ? [[key, values]] : []));
  const asked = {
    game: game.id,
    players: [...players],
    fields: [[...bots]],
    options: Object.fromEntries(options),
    vary: Object.fromEntries(vary),
    games,
    seed,
  };
  return paper ? withPaper(game, asked, paper) : asked;
}

/** What stops a plan from running, by the field that it belongs to. */
export interface Mistakes {
  readonly players?: string;
  readonly bots?: string;
  readonly seed?: string;
  readonly paper?: string;
  /** By comparison. */
  readonly values: readonly (string | undefined)[];
  /** Of the fields together, when each is right alone. */
  readonly whole?: string;
}

/** `null` if it can be run. */
export function mistakesIn(game: Game, plan: Plan): Mistakes | null {
  const refusalOf = (changes: Partial<Plan>) =>
    refusalIn(() => variantsOf(game, experimentOf(game, { ...plan, ...changes })));
  const fields = {
    players: plan.players.length === 0 ? say('plan.needsPlayers') : undefined,
    bots: plan.bots.length === 0 ? say('plan.needsBots') : undefined,
    seed: plan.seed.trim() === '' ? say('plan.needsSeed') : undefined,
    paper: refusalIn(() => paperOf(game, plan)),
  };
  const whole = refusalOf({});
  const values = plan.comparisons.map((comparison) => whole && refusalOf({ comparisons: [comparison] }));
  if (!whole && !Object.values(fields).some(Boolean)) return null;
  return { ...fields, values, whole: values.some(Boolean) ? undefined : whole };
}
