import { at } from '#base';
import { type Game, type GameRecord, type Pack, RECORD_FORMAT, settleOptions } from '#engine';
import { addExact, type ExactSums, fromExact, toExact, winRate } from '../stats/index.ts';
import { type Block, eachBlock, type Run } from './blocks.ts';
import { awaitDeal, type BotModules, loadEntrants } from './entrants.ts';

/** Many games between the same bots, one to a seat. */
export interface SimulationPlan {
  readonly bots: readonly string[];
  readonly modules?: BotModules;
  readonly games: number;
  readonly seed: string;
  /** With every value written out. */
  readonly options: unknown;
  /** One that the game has accepted. `options` has those that it fixes. */
  readonly pack?: Pack;
}

interface SeatedPlan extends SimulationPlan {
  /** Taken in turn, a game each. A seating gives each seat its bot's place in `bots`. */
  readonly seatings: readonly (readonly number[])[];
  readonly firstDeal: number;
}

interface SimulationBlock extends SeatedPlan, Block {
  readonly game: string;
  readonly keepsRecords: boolean;
}

export interface Simulation {
  readonly game: string;
  readonly games: number;
  readonly seed: string;
  readonly options: unknown;
  /** In the order given. A shared win is split. */
  readonly bots: readonly { name: string; winRate: number; low: number; high: number }[];
}

/** Is given each game's record. */
export type Keep = (record: GameRecord, index: number) => Promise<void>;

/** Each game moves every bot on by one seat. */
export async function simulate(game: Game, plan: SimulationPlan, run: Run, keep?: Keep): Promise<Simulation> {
  const { games, seed, bots } = plan;
  const options = settleOptions(game, plan.options, { players: bots.length, hasBots: true });
  const seatings = bots.map((_, turn) => bots.map((_, seat) => (seat + turn) % bots.length));
  const wins = await playSeatings(game, { ...plan, options, seatings, firstDeal: 0 }, run, keep);
  const rates = wins.map((won, entry) => {
    const { value, low, high } = winRate(won, games);
    return { name: at(bots, entry), winRate: value, low, high };
  });
  return { game: game.id, games, seed, options, bots: rates };
}

/** Each bot's wins. */
export async function playSeatings(game: Game, plan: SeatedPlan, run: Run, keep?: Keep): Promise<number[]> {
  const pack = plan.pack && withoutArt(game, plan.pack);
  const settled = { ...plan, game: game.id, pack, keepsRecords: keep !== undefined };
  let wins: ExactSums = [];
  await eachBlock(plan.games, run, async (block) => {
    const played = await run.pool.run(SIMULATION_BLOCK, { ...settled, ...block });
    wins = addExact(wins, toExact(played.wins));
    for (const [offset, record] of played.records.entries())
      await keep?.(record, plan.firstDeal + block.first + offset);
  });
  return fromExact(wins);
}

/** A pack is sent to a thread with every block, and no bot looks at its pictures. */
function withoutArt(game: Game, pack: Pack): Pack {
  const pictures = Object.values(game.packs?.art(pack) ?? {});
  return JSON.parse(JSON.stringify(pack, (_, value) => (pictures.includes(value) ? undefined : value)));
}

export const SIMULATION_BLOCK = { name: 'simulation', work: playBlock };

async function playBlock(game: Game, block: SimulationBlock) {
  const { bots, seed, options, pack, seatings, firstDeal } = block;
  const dealing: Game = pack ? { ...game, roll: (state, random) => game.roll(state, random, pack) } : game;
  const entrants = await loadEntrants(game, bots, block.modules);
  const wins = bots.map(() => 0);
  const records: GameRecord[] = [];
  for (let index = block.first; index < block.end; index++) {
    const entries = at(seatings, index % seatings.length);
    const seated = entries.map((entry) => at(entrants, entry));
    const { events, state } = await awaitDeal(dealing, options, seated, { seed, index: firstDeal + index });
    const { winners } = game.result(state);
    for (const entry of winners.map((seat) => at(entries, seat))) wins[entry] = at(wins, entry) + 1 / winners.length;
    if (block.keepsRecords) {
      records.push({ format: RECORD_FORMAT, game: game.id, players: seated.map(({ name }) => name), options, events });
    }
  }
  return { wins, records };
}
