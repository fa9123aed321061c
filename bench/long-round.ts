/**
 * The time and memory that a replay takes, of a Borrowed Blueprint record with 20,000 events in one round:
 *
 *   npx tsx bench/long-round.ts moves|messages|slips
 *
 * The peak is the whole process's, so each kind has a run of its own.
 */
import { at, range } from '../src/base/lists.ts';
import { RECORD_FORMAT, replay } from '../src/engine/record.ts';
import { CLASSIC_DECK } from '../src/games/borrowed-blueprint/cards/deck.ts';
import { CLASSIC } from '../src/games/borrowed-blueprint/cards/grid.ts';
import { borrowedBlueprint } from '../src/games/borrowed-blueprint/game.ts';
import type { Event } from '../src/games/borrowed-blueprint/rules/events.ts';

const EVENTS = 20_000;
const BELL: Event = { by: 'clock', type: 'bell' };

const ROUNDS: Readonly<Record<string, () => Event[]>> = {
  moves: () => range(EVENTS).map((index) => ({ by: 2, type: 'move', piece: 'A', cell: at(CLASSIC.cells, index % 2) })),
  messages: () => range(EVENTS).map((index) => ({ by: 0, type: 'say', text: `${index} `.padEnd(500, 'x') })),
  slips: () => [
    ...range(EVENTS / 2).map((): Event => ({ by: 1, type: 'slip', team: 0, piece: null })),
    BELL,
    ...range(EVENTS / 2).map((slip): Event => ({ by: 'host', type: 'overrule', slip })),
  ],
};

const kind = process.argv[2] ?? 'moves';
const round = ROUNDS[kind];
if (!round) throw new Error(`The kinds are ${Object.keys(ROUNDS).join(', ')}.`);
const events = [{ by: 'chance', type: 'deal', card: CLASSIC_DECK[0] }, BELL, ...round()];
const record = { format: RECORD_FORMAT, game: borrowedBlueprint.id, players: ['Ada', 'Ben', 'Cy', 'Di'], events };

const started = performance.now();
const { states } = replay([borrowedBlueprint], record);
const milliseconds = Math.round(performance.now() - started);
const megabytes = Math.round(process.resourceUsage().maxRSS / 1000);
console.log(`${kind}: ${states.length} states in ${milliseconds} ms, with a peak of ${megabytes} MB`);
