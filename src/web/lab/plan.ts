/** What the lab's form holds, and the experiment that it comes to. */
import type { Game } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import { Refusal } from '../../engine/refusal.ts';
import { type Experiment, usualBot, usualPlayers } from '../../lab/experiment.ts';
import { formatValue, type OptionInfo, optionsOf, parseValues } from '../../lab/option-text.ts';
import { sayLab } from './wording.ts';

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
  return optionsOf(game).filter(
    ({ key, group }) => group !== 'custom' && !comparisons.some((used) => used.key === key),
  );
}

/** Offers first an option that has an obvious second value and that bots can feel, as they can't a clock. */
export function nextComparison(game: Game, comparisons: readonly Comparison[]): Comparison | undefined {
  const free = freeOptions(game, comparisons);
  const telling = free.find(({ group, choices, usual }) => group !== 'clock' && (choices || typeof usual === 'number'));
  const option = telling ?? free[0];
  return option && comparisonOf(option);
}

export function comparisonOf({ key, usual, choices }: OptionInfo): Comparison {
  const others = choices?.map(({ value }) => value) ?? (typeof usual === 'number' ? [usual + 1] : []);
  return { key, values: [...new Set([usual, ...others].map(formatValue))].join(', ') };
}

export function experimentOf(game: Game, { players, bots, comparisons, games, seed }: Plan): Experiment {
  if (players.length === 0) throw new Refusal('malformed', sayLab.needsPlayers);
  if (bots.length === 0) throw new Refusal('malformed', sayLab.needsBots);
  const listed = comparisons.map(({ key, values }) => ({ key, values: parseValues(values) }));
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
