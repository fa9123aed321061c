/** A run's results as plain data: all that the report, the CSV and the JSON show. */

import { at, inWords, isSame, seeded, sum } from '#base';
import type { Game, Measure, OptionValues, Unit } from '#engine';
import { type Paper, paperTotals } from '../paper/index.ts';
import {
  argumentsFor,
  COMMON_MEASURES,
  duelLabel,
  type Experiment,
  SKILL,
  STRATEGIES,
  unplayedOptions,
  unusualOptions,
  type Variant,
  variantsOf,
} from '../run/index.ts';
import {
  type Estimate,
  type ExactSums,
  equilibrium,
  estimate,
  fromExact,
  GAMES,
  pairedDifference,
  type Row,
  resampledEquilibria,
  resampledInterval,
  type Totals,
} from '../stats/index.ts';
import { commandLine } from './links.ts';
import { message } from './messages/index.ts';

export interface Figure extends Estimate {
  readonly label: string;
  /** An index into the variants. */
  readonly variant: number;
  /** How many games it rests on. */
  readonly games: number;
  /** From the variant's baseline, if that has the same figure. */
  readonly difference: Difference | null;
}

export interface Difference extends Estimate {
  readonly withinNoise: boolean;
}

type Heading = Omit<Measure<unknown>, 'read'>;

export interface Finding extends Pick<Heading, 'id' | 'unit'> {
  readonly title: string;
  readonly description: string;
  readonly figures: readonly Figure[];
}

export interface FoundVariant extends Variant {
  readonly games: number;
  /** The options that open a table with its rules. */
  readonly atTable: OptionValues;
  /** Those of `chosen` that are not the usual ones, which a kit has to follow. */
  readonly unusual: OptionValues;
}

export interface Findings {
  readonly game: string;
  readonly title: string;
  /** Reproduces all this. */
  readonly command: string;
  readonly variants: readonly FoundVariant[];
  readonly measures: readonly Finding[];
  /** What a reader should know, such as files that were left out. */
  readonly notes: readonly string[];
}

/** Of the figures that come from bots' games against one another, and not from a measure. */
function headingOf(id: typeof SKILL | typeof STRATEGIES | 'equilibrium', unit: Unit): Heading {
  return { id, title: message(`title.${id}`), description: message(`description.${id}`), unit };
}

/** Figures that are equal may still differ in their last digits. */
const ROUNDING = 1e-9;

const naturally = new Intl.Collator('en', { numeric: true }).compare;

/** `program` is what the command line is called. */
export function experimentFindings(
  game: Game,
  experiment: Experiment,
  totals: Totals,
  program: string,
  paper?: Paper & { readonly file: string },
): Findings {
  const [variants, command] = [variantsOf(game, experiment), [program, ...argumentsFor(experiment)]];
  const notes = unplayedOptions(game, experiment);
  if (!paper) return findingsOf(game, variants, totals, { command, notes });
  const both = paperTotals(paper, variants, totals);
  return findingsOf(game, both.variants, both.totals, {
    command: [...command, '--paper', paper.file],
    notes: [...notes, ...paper.notes],
  });
}

/** The command is given as its words. */
export function findingsOf(
  game: Game,
  variants: readonly Variant[],
  totals: Totals,
  { command, notes = [] }: { command: readonly string[]; notes?: readonly string[] },
): Findings {
  const rows = totals.rows();
  const find = (heading: Heading) => ({ ...heading, figures: figuresOf(heading, rows, variants) });
  const [common, strategies] = [COMMON_MEASURES.map(find), find(headingOf(STRATEGIES, 'wins'))];
  const mixes = { ...headingOf('equilibrium', 'share'), figures: equilibriumFigures(variants, strategies.figures) };
  const found = [...common, find(headingOf(SKILL, 'wins')), mixes, strategies, ...(game.measures?.own ?? []).map(find)];
  // Every game has a top score, and so at least one figure rests on them all.
  const gamesOf = (index: number) =>
    common
      .flatMap(({ figures }) => figures)
      .reduce((most, { variant, games }) => (variant === index ? Math.max(most, games) : most), 0);
  return {
    game: game.id,
    title: game.title,
    command: commandLine(command),
    variants: variants.map((variant, index) => ({
      ...variant,
      atTable: forTable(game, variant),
      unusual: unusualOptions(game, variant.chosen),
      games: gamesOf(index),
    })),
    measures: found
      .filter(({ figures }) => figures.length > 0)
      .map(({ id, title, description, unit, figures }) => ({
        id,
        title: inWords(title),
        description: inWords(description),
        unit,
        figures,
      })),
    notes,
  };
}

/** A lobby would start on what the game suggests, unless it is told what was played. */
function forTable(game: Game, { players, options, chosen }: Variant): OptionValues {
  const played = options as OptionValues;
  const suggested = Object.entries(game.suggest?.(players) ?? {}).filter(([key, value]) => !isSame(value, played[key]));
  return { ...Object.fromEntries(suggested.map(([key]) => [key, played[key]])), ...chosen };
}

function figuresOf(
  { id, unit, order = [] }: Heading,
  rows: readonly Row<ExactSums>[],
  variants: readonly Variant[],
): Figure[] {
  const own = rows.flatMap(([variant, measure, label, sums]) =>
    measure === id ? [{ variant, label: inWords(label), sums: fromExact(sums) }] : [],
  );
  const first = [...order.map(inWords), ...variants.flatMap(({ bots }) => bots)];
  const rank = (label: string) => (first.includes(label) ? first.indexOf(label) : first.length);
  return own
    .sort((a, b) => rank(a.label) - rank(b.label) || naturally(a.label, b.label) || a.variant - b.variant)
    .map(({ label, variant, sums }) => {
      const twin = own.find((row) => row.label === label && row.variant === at(variants, variant).baseline);
      const difference = twin ? judged(pairedDifference(sums, twin.sums, unit)) : null;
      return { label, variant, games: at(sums, GAMES), ...estimate(sums, unit), difference };
    });
}

function judged(difference: Estimate): Difference {
  return { ...difference, withinNoise: difference.low <= ROUNDING && difference.high >= -ROUNDING };
}

/** Variants are resampled apart, so a difference between two mixes errs on the side of noise. */
function equilibriumFigures(variants: readonly Variant[], duels: readonly Figure[]): Figure[] {
  const duelsOf = (index: number) => duels.filter(({ variant }) => variant === index);
  const solved = variants.map((variant, index) => solveTable(variant, duelsOf(index), index));
  const bots = [...new Set(variants.flatMap((variant) => variant.bots))];
  return bots.flatMap((label) =>
    variants.flatMap(({ baseline }, variant) => {
      const [own, twin] = [solved[variant]?.get(label), solved[baseline ?? -1]?.get(label)];
      if (!own) return [];
      const gaps = own.draws.map((share, draw) => share - (twin?.draws[draw] ?? 0));
      const difference = twin ? judged(resampledInterval(own.share - twin.share, gaps)) : null;
      return [{ label, variant, games: own.games, ...resampledInterval(own.share, own.draws), difference }];
    }),
  );
}

/** Each bot's share of the mix, or `null` while some pair has yet to meet. */
function solveTable({ bots, sides }: Variant, duels: readonly Figure[], seed: number) {
  if (bots.length < 2 || duels.length < bots.length * (bots.length - 1)) return null;
  const equalShare = { value: 1 / sides, low: 1 / sides, high: 1 / sides };
  const table = bots.map((one) =>
    bots.map((rest) => duels.find(({ label }) => label === inWords(duelLabel(one, rest))) ?? equalShare),
  );
  const mix = equilibrium(table.map((row) => row.map(({ value }) => value)));
  const mixes = resampledEquilibria(table, sides, seeded('resample', seed));
  const games = sum(duels.map((duel) => duel.games)) / (sides === 2 ? 2 : 1);
  return new Map(
    bots.map((bot, index) => [bot, { games, share: at(mix, index), draws: mixes.map((drawn) => at(drawn, index)) }]),
  );
}
