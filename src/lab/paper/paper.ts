/** Games from paper, checked against their rules, and set beside the bots' games under the same rules. */
import { allOf, findNamed, highest, isSame, quote, Refusal, range, within } from '#base';
import { findOption, type Game, type OptionValues, optionsIn, readAssignments, readValue } from '#engine';
import {
  type Experiment,
  MOST_VARIANTS,
  measureScores,
  speller,
  type Variant,
  variantOf,
  variantsOf,
} from '../run/index.ts';
import { Tally, Totals } from '../stats/index.ts';
import { message, say } from './messages/index.ts';
import { placeOf, readSheet } from './sheet.ts';
import type { Entry, Written } from './written.ts';

/** The games that had the same number of players and the same rules. */
interface Group {
  readonly variant: Omit<Variant, 'baseline'>;
  readonly tally: Tally;
}

export interface Paper {
  readonly groups: readonly Group[];
  readonly games: number;
  /** What a reader should know: the lines that gave no game. */
  readonly notes: readonly string[];
}

/** More lines than this that are left out are counted, not named. */
const MOST_NAMED = 5;

export function readPaper(game: Game, text: string): Paper {
  const { games, leftOut } = readSheet(text, optionsIn(game.schemas.options));
  if (games.length === 0) throw new Refusal('no-games', message('sheet.noGames'));
  const groups: Group[] = [];
  const byWriting = new Map<string, Group>();
  const spell = speller();

  function groupFor(written: Written): Group {
    const key = JSON.stringify([written.entries.length, written.players, written.assignments]);
    const variant = byWriting.get(key)?.variant ?? variantFor(game, written);
    const group = groups.find((each) => areAlike(each.variant, variant)) ?? { variant, tally: new Tally() };
    if (!groups.includes(group) && groups.push(group) > MOST_VARIANTS / 2) {
      throw new Refusal('too-many-variants', message('game.tooManyVariants', { most: MOST_VARIANTS / 2 }));
    }
    byWriting.set(key, group);
    return group;
  }

  for (const written of games) {
    within(placeOf(written.line), () => {
      const { tally } = groupFor(written);
      const names = written.entries.map(({ name }) => spell(name));
      const name = names.find((each, index) => each !== '' && names.indexOf(each) !== index);
      if (name) throw new Refusal('malformed', message('game.twice', { name }));
      measureScores(
        tally,
        written.entries.map(({ score }) => score),
        winsIn(written),
        names,
      );
      tally.endGame();
    });
  }

  const notes = leftOut
    .slice(0, MOST_NAMED)
    .map(({ number, text }) => say('sheet.leftOut', { line: number, text: quote(text) }));
  if (leftOut.length > MOST_NAMED) notes.push(say('sheet.leftOutMore', { count: leftOut.length - MOST_NAMED }));
  return { groups, games: games.length, notes };
}

function areAlike(one: Group['variant'], other: Group['variant']): boolean {
  return one.players === other.players && isSame(one.options, other.options);
}

/** Each score is a side's. Unless the sheet says how many played, it is the fewest that make so many sides. */
function variantFor(
  game: Game,
  { entries: { length: scores }, players, assignments: typed }: Written,
): Group['variant'] {
  // An option on the game's own line replaces one from a line above.
  const latest = new Map(typed.map(([key, value]) => [findOption(game, key).key, value]));
  const asked: OptionValues = readAssignments(game, [...latest], readValue);
  const { min, max } = game.players;
  const counts = players === undefined ? range(max - min + 1).map((more) => min + more) : [players];
  let refusal: Refusal | undefined;
  for (const count of counts) {
    try {
      const variant = variantOf(game, count, [], asked);
      if (variant.sides === scores) return variant;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (count === (players ?? scores)) refusal = error;
    }
  }
  const { title } = game;
  if (players === undefined)
    throw refusal ?? new Refusal('player-count', message('game.scores', { title, min, max, scores }));
  throw refusal ?? new Refusal('player-count', message('game.sides', { players, scores }));
}

/** The top score wins. Several share the win, unless the sheet says who took the tie-break. */
function winsIn({ entries, winner }: Written): number[] {
  const best = highest(entries, ({ score }) => score);
  const marked = winner ? namedIn(entries, winner) : entries.filter(({ isMarked }) => isMarked);
  if (!marked.every((entry) => best.includes(entry))) throw new Refusal('malformed', message('game.notBest'));
  const winners = marked.length > 0 ? marked : best;
  return entries.map((entry) => (winners.includes(entry) ? 1 / winners.length : 0));
}

function namedIn(entries: readonly Entry[], winner: string): Entry[] {
  if (/^(tie|tied|draw|shared|[ée]galit[ée]|empate)$/i.test(winner)) return [];
  const find = (typed: string) => findNamed(entries, typed, ({ name }) => [name]);
  return (find(winner) ? [winner] : winner.split(/[,&+/]| (?:and|et|y) /)).map((typed) => {
    const entry = find(typed);
    if (entry) return entry;
    const names = allOf(entries.map(({ name }) => name));
    throw new Refusal('malformed', message('game.noSuchWinner', { winner: quote(typed.trim()), names }));
  });
}

/** The experiment, with a variant more for any rules on paper that the bots would not otherwise play. */
export function withPaper(game: Game, experiment: Experiment, { groups }: Paper): Experiment {
  const planned = variantsOf(game, experiment);
  const missing = groups.filter(({ variant }) => !planned.some((other) => areAlike(other, variant)));
  const count = planned.length + missing.length + groups.length;
  if (count > MOST_VARIANTS)
    throw new Refusal('too-many-variants', message('sheet.tooManyVariants', { count, most: MOST_VARIANTS }));
  return {
    ...experiment,
    extras: missing.map(({ variant }) => ({ players: variant.players, options: variant.chosen })),
  };
}

/** The bots' variants and totals, and after them each group from paper, whose baseline is the bots under its rules. */
export function paperTotals({ groups }: Paper, played: readonly Variant[], botsTotals: Totals) {
  const totals = new Totals();
  totals.add(botsTotals.rows());
  const variants = groups.map(({ variant, tally }, index): Variant => {
    totals.addBlock(tally.rows(played.length + index));
    const name = say('variant.onPaper', { name: variant.name });
    return { ...variant, name, baseline: played.findIndex((other) => areAlike(other, variant)) };
  });
  return { variants: [...played, ...variants], totals };
}
