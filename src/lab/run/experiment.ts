import * as z from 'zod';
import { at, inWords, isSame, Refusal, series, tabulate } from '#base';
import { formatValue, type Game, type OptionValues, optionsIn, settleOptions, sidesOf, withOptions } from '#engine';
import { message, say } from './messages/index.ts';

/** Variants go by letter. */
export const MOST_VARIANTS = 26;

/** The search for an equilibrium doubles with each. */
const MOST_BOTS = 12;

/** All that decides a run's result. */
export const experimentSchema = z.object({
  game: z.string(),
  players: z.array(z.int()).min(1),
  /** Each is a list of bots that play one another. */
  fields: z.array(z.array(z.string()).min(1)).min(1),
  /** For every variant. */
  options: z.record(z.string(), z.unknown()),
  /** The values to compare, by option. Every combination is a variant. */
  vary: z.record(z.string(), z.array(z.unknown()).min(1)),
  /** More variants, for the first field. They are there for games on paper to be compared with. */
  extras: z.array(z.object({ players: z.int(), options: z.record(z.string(), z.unknown()) })).optional(),
  games: z.int().min(1),
  seed: z.string(),
});

export type Experiment = z.infer<typeof experimentSchema>;

export interface Variant {
  /** What sets it apart: "4 players, bonus=3". */
  readonly name: string;
  readonly players: number;
  /** How many players or teams contend. */
  readonly sides: number;
  /** None when people played. */
  readonly bots: readonly string[];
  /** With every value written out. */
  readonly options: unknown;
  /** The options that were asked about, as they were played. They suit a table of people as well. */
  readonly chosen: OptionValues;
  /** The earlier variant that it is compared with. */
  readonly baseline: number | null;
}

/** Options are compared for each player count and field. If none varies, fields are; and failing that, player counts. */
export function variantsOf(game: Game, { players, fields, options, vary, extras = [] }: Experiment): Variant[] {
  const count = Object.values(vary).reduce((product, { length }) => product * length, players.length * fields.length);
  if (count > MOST_VARIANTS) {
    throw new Refusal('too-many-variants', message('experiment.tooManyVariants', { count, most: MOST_VARIANTS }));
  }
  const fixed = Object.keys(vary).find((key) => Object.hasOwn(options, key));
  if (fixed) throw new Refusal('malformed', message('experiment.setAndVaried', { key: fixed }));

  const changes = combinations(vary);
  const compared = [changes.length, fields.length].find((length) => length > 1) ?? players.length;
  const variants = players.flatMap((seats) =>
    fields.map(checkedField).flatMap((bots) =>
      changes.map((change) => {
        const variant = variantOf(game, seats, bots, { ...options, ...change });
        const varied = tabulate(Object.keys(change), (key) => variant.chosen[key]);
        const field = fields.length > 1 ? [bots.join('+')] : [];
        return { ...variant, name: variantName(seats, [...field, ...assignments(varied)]) };
      }),
    ),
  );
  return [
    ...variants.map((variant, index) => ({
      ...variant,
      baseline: index % compared === 0 ? null : index - (index % compared),
    })),
    ...extras.map((extra) => {
      const variant = variantOf(game, extra.players, checkedField(at(fields, 0)), extra.options);
      return { ...variant, name: say('experiment.asOnPaper', { name: variant.name }), baseline: null };
    }),
  ];
}

/** Named for all that was asked. */
export function variantOf(
  game: Game,
  players: number,
  bots: readonly string[],
  asked: OptionValues,
): Omit<Variant, 'baseline'> {
  const options = settleOptions(game, withOptions(game, asked), { players, hasBots: true });
  const [chosen, sides] = [asPlayed(game, players, asked), sidesOf(game, game.start(players, options)).length];
  return { name: variantName(players, assignments(chosen)), players, sides, bots, options, chosen };
}

export function variantName(players: number, details: readonly string[]): string {
  return inWords(series([message('experiment.players', { players }), ...details]));
}

/** A game may write a value out, as "ranked" to its points, and that is still the value. One that bots replace is not. */
function asPlayed(game: Game, players: number, asked: OptionValues): OptionValues {
  const settle = (hasBots: boolean) =>
    settleOptions(game, withOptions(game, asked), { players, hasBots }) as OptionValues;
  const [forBots, forPeople] = [settle(true), settle(false)];
  const isReplaced = (key: string) => JSON.stringify(forBots[key]) !== JSON.stringify(forPeople[key]);
  return tabulate(Object.keys(asked), (key) => (isReplaced(key) ? forBots[key] : asked[key]));
}

/** A sentence for each value that the game replaces when bots play, such as clues that are spoken. */
export function unplayedOptions(
  game: Game,
  { players, options, vary }: Pick<Experiment, 'players' | 'options' | 'vary'>,
) {
  const notes = players.flatMap((seats) =>
    combinations(vary).flatMap((change) => {
      const asked = { ...options, ...change };
      const played = assignments(asPlayed(game, seats, asked));
      return assignments(asked).flatMap((wish, index) =>
        wish === played[index] ? [] : [say('experiment.unplayed', { played: at(played, index), asked: wish })],
      );
    }),
  );
  return [...new Set(notes)];
}

function checkedField(bots: readonly string[]): string[] {
  const distinct = [...new Set(bots)];
  if (distinct.length <= MOST_BOTS) return distinct;
  throw new Refusal('too-many-bots', message('experiment.tooManyBots', { most: MOST_BOTS, count: distinct.length }));
}

function combinations(vary: Experiment['vary']): OptionValues[] {
  return Object.entries(vary).reduce<OptionValues[]>(
    (sets, [key, values]) => sets.flatMap((set) => values.map((value) => ({ ...set, [key]: value }))),
    [{}],
  );
}

export function assignments(values: OptionValues): string[] {
  return Object.entries(values).map(([key, value]) => `${key}=${formatValue(value)}`);
}

/** What follows the program's name in the command that runs this experiment. */
export function argumentsFor({ game, players, fields, options, vary, games, seed }: Experiment): string[] {
  return [
    ...['lab', game, '--players', players.join(',')],
    ...fields.flatMap((bots) => ['--bots', bots.join(',')]),
    ...assignments(options).flatMap((assignment) => ['--option', assignment]),
    ...Object.entries(vary).flatMap(([key, values]) => ['--vary', `${key}=${values.map(formatValue).join(',')}`]),
    ...['--games', String(games), '--seed', seed],
  ];
}

/** The quick `easy` if the game has one, since the lab needs many games. */
export function usualBot({ bots = [] }: Game): string {
  return (bots.find(({ level }) => level === 'easy') ?? bots[0])?.level ?? 'random';
}

export function usualPlayers({ players: { min, max } }: Game): number {
  return Math.max(min, Math.min(max, 4));
}

/** `custom` options, such as who is on which team, differ from table to table without making a variant. */
export function unusualOptions(game: Game, options: OptionValues): OptionValues {
  const unusual = optionsIn(game.schemas.options).filter(
    ({ key, usual, group }) => group !== 'custom' && key in options && !isSame(options[key], usual),
  );
  return Object.fromEntries(unusual.map(({ key }) => [key, options[key]]));
}
