/** What the lab's form holds, and the experiment that it comes to. */

import { at, inWords, Refusal } from '#base';
import { findOption, formatValue, type Game, type OptionInfo, optionsIn, readValues } from '#engine';
import { type Experiment, unplayedOptions, usualBot, usualPlayers, variantsOf } from '#lab';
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
  return option && comparisonOf(option);
}

export function comparisonOf({ key, usual, choices }: OptionInfo): Comparison {
  const obvious = typeof usual === 'number' ? [usual + 1] : typeof usual === 'boolean' ? [!usual] : [];
  const others = choices?.map(({ value }) => value) ?? obvious;
  return { key, values: [...new Set([usual, ...others].map(asTyped))].join(', ') };
}

function asTyped(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return value === null ? 'none' : formatValue(value);
}

export function experimentOf(game: Game, { players, bots, comparisons, games, seed }: Plan): Experiment {
  const listed = comparisons.map(({ key, values }) => ({ key, values: readValues(findOption(game, key), values) }));
  const options = listed.flatMap(({ key, values }) => (values.length === 1 ? [[key, at(values, 0)]] : []));
  const vary = listed.flatMap(({ key, values }) => (values.length > 1 ? [[key, values]] : []));
  return {
    game: game.id,
    players: [...players],
    fields: [[...bots]],
    options: Object.fromEntries(options),
    vary: Object.fromEntries(vary),
    games,
    seed,
  };
}

/** What stops a plan from running, by the field that it belongs to. */
export interface Mistakes {
  readonly players?: string;
  readonly bots?: string;
  readonly seed?: string;
  /** By comparison. */
  readonly values: readonly (string | undefined)[];
  /** Of the fields together, when each is right alone. */
  readonly whole?: string;
}

/** `null` if it can be run. */
export function mistakesIn(game: Game, plan: Plan): Mistakes | null {
  const refusalOf = (changes: Partial<Plan>) => {
    try {
      variantsOf(game, experimentOf(game, { ...plan, ...changes }));
      return undefined;
    } catch (error) {
      if (error instanceof Refusal) return inWords(error.text);
      throw error;
    }
  };
  const fields = {
    players: plan.players.length === 0 ? say('plan.needsPlayers') : undefined,
    bots: plan.bots.length === 0 ? say('plan.needsBots') : undefined,
    seed: plan.seed.trim() === '' ? say('plan.needsSeed') : undefined,
  };
  const whole = refusalOf({});
  const values = plan.comparisons.map((comparison) => whole && refusalOf({ comparisons: [comparison] }));
  if (!whole && !Object.values(fields).some(Boolean)) return null;
  return { ...fields, values, whole: values.some(Boolean) ? undefined : whole };
}
