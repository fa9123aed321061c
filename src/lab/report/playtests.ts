import * as z from 'zod';
import { decodeText, findNamed, parseJson, Refusal, respell, sentences, within } from '#base';
import { type Game, type OptionValues, playersOf, type Replay, replay, roundsPlayed, sidesOf } from '#engine';
import {
  assignments,
  MOST_VARIANTS,
  measurer,
  speller,
  unusualOptions,
  type Variant,
  variantName,
} from '../run/index.ts';
import { Tally, Totals } from '../stats/index.ts';
import { type Findings, findingsOf } from './findings.ts';
import { message, say } from './messages/index.ts';

export interface RecordFile {
  readonly name: string;
  read(): Promise<Uint8Array>;
}

/** More files than this that are left out are counted, not named. */
const MOST_NAMED = 10;

interface Group {
  readonly variant: Omit<Variant, 'baseline'>;
  readonly tally: Tally;
  readonly measure: ReturnType<typeof measurer>;
}

/** Measures finished games from their records, one at a time. Those with the same players, sides and options form a variant. */
export async function studyRecords(
  game: Game,
  files: Iterable<RecordFile>,
  command: readonly string[],
): Promise<Findings> {
  const groups = new Map<string, Group>();
  const notes: string[] = [];
  const spell = speller();
  let leftOut = 0;
  for (const file of files) {
    try {
      const bytes = await file.read();
      const replayed = within(file.name, () => finishedGame(game, bytes));
      const { tally, measure } = within(file.name, () => groupFor(replayed, groups));
      const { record, states } = replayed;
      measure({ events: record.events, states, state: states.at(-1) }, namesIn(replayed).map(spell));
      tally.endGame();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (leftOut++ < MOST_NAMED) notes.push(say('records.leftOut', { cause: error.text }));
    }
  }
  if (leftOut > MOST_NAMED) notes.push(say('records.leftOutMore', { count: leftOut - MOST_NAMED }));
  if (groups.size === 0) {
    throw new Refusal('no-records', sentences([message('records.none', { game: game.title }), ...notes.slice(0, 1)]));
  }

  // The usual options have the shortest name, and so come first and are the baseline.
  const sorted = [...groups.values()].sort(
    (a, b) => a.variant.players - b.variant.players || a.variant.name.length - b.variant.name.length,
  );
  const totals = new Totals();
  const variants = sorted.map(({ variant, tally }, index) => {
    totals.addBlock(tally.rows(index));
    const first = sorted.findIndex((group) => group.variant.players === variant.players);
    const hasNamesake = sorted.some((group) => group.variant !== variant && group.variant.name === variant.name);
    const name = hasNamesake ? say('records.withSides', { name: variant.name, sides: variant.sides }) : variant.name;
    return { ...variant, name, baseline: first === index ? null : first };
  });
  return findingsOf(game, variants, totals, { command, notes });
}

function finishedGame(game: Game, bytes: Uint8Array): Replay {
  const input = parseJson(decodeText(bytes));
  const { game: named } = respell(z.object({ game: z.string() }), input ?? {}) as { game?: unknown };
  if (typeof named !== 'string' || !findNamed([game], named, ({ id, title }) => [id, title])) {
    throw new Refusal('other-game', message('records.otherGame', { game: game.title }));
  }
  const replayed = replay([game], input);
  if (game.result(replayed.states.at(-1)).over) return replayed;
  throw new Refusal('unfinished', message('records.unfinished'));
}

/** By seat: whoever its result is credited to. */
function namesIn({ game, record, states }: Replay): string[] {
  const credited = playersOf(record, roundsPlayed(game, states.at(-1))).filter(({ isCredited }) => isCredited);
  return credited.map(({ name }) => name);
}

function groupFor({ game, record: { players, options }, states }: Replay, groups: Map<string, Group>): Group {
  const chosen = unusualOptions(game, options as OptionValues);
  const name = variantName(players.length, assignments(chosen));
  const sides = sidesOf(game, states.at(-1)).length;
  const key = `${name}/${sides}`;
  const known = groups.get(key);
  if (known) return known;
  if (groups.size === MOST_VARIANTS)
    throw new Refusal('too-many-variants', message('records.tooManyVariants', { most: MOST_VARIANTS }));
  const tally = new Tally();
  const variant = { name, players: players.length, sides, bots: [], options, chosen };
  const group = { variant, tally, measure: measurer(game, tally) };
  groups.set(key, group);
  return group;
}
