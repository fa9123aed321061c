/** Every bot against every other, in duels. */
import { at, Refusal, range, sum } from '#base';
import { type Game, settleOptions, sidesOf } from '#engine';
import { type Estimate, ratings, winRate } from '../stats/index.ts';
import type { Run } from './blocks.ts';
import { message } from './messages/index.ts';
import { type Keep, playSeatings, type Simulation, type SimulationPlan } from './simulation.ts';

/** As many as have a letter in the table. */
const MOST_BOTS = 26;

interface Rate {
  readonly winRate: number;
  readonly low: number;
  readonly high: number;
}

export interface RoundRobin extends Omit<Simulation, 'bots'> {
  /** The seats in each game. `games` is for each pair. */
  readonly players: number;
  /** In the order given, with their wins over all their games. */
  readonly bots: readonly (Rate & {
    readonly name: string;
    readonly rating: Estimate;
    /** In the same order, and `null` against itself. */
    readonly against: readonly (Rate | null)[];
  })[];
}

export function gamesInRoundRobin({ bots: { length }, games }: Pick<SimulationPlan, 'bots' | 'games'>): number {
  return (games * length * (length - 1)) / 2;
}

/** Each pair plays `games` deals of its own, and changes sides after each. */
export async function roundRobin(game: Game, plan: SimulationPlan, run: Run, keep?: Keep): Promise<RoundRobin> {
  const { bots, games, seed } = plan;
  checkField(bots);
  const { players, options, sides } = smallestContest(game, plan.options);
  const sideOf = (seat: number) => sides.findIndex((side) => side.includes(seat));
  const seatings = range(2).map((turn) => range(players).map((seat) => (sideOf(seat) + turn) % 2));
  const pairs = range(bots.length).flatMap((one) => range(one).map((other) => [other, one] as const));

  const wins = bots.map(() => bots.map(() => 0));
  for (const [index, [one, other]] of pairs.entries()) {
    const duel = { ...plan, bots: [at(bots, one), at(bots, other)], options, seatings, firstDeal: index * games };
    const onProgress = (fraction: number) => run.onProgress?.((index + fraction) / pairs.length);
    const won = await playSeatings(game, duel, { ...run, onProgress }, keep);
    // A game that nobody wins is a draw.
    const share = Math.max(0, Math.min(games, (games + at(won, 0) - at(won, 1)) / 2));
    at(wins, one)[other] = share;
    at(wins, other)[one] = games - share;
  }

  const rated = ratings(wins).map((rating, one) => {
    const against = at(wins, one).map((won, other) => (one === other ? null : rateOf(won, games)));
    const total = sum(at(wins, one));
    return { name: at(bots, one), ...rateOf(total, games * (bots.length - 1)), rating, against };
  });
  return { game: game.id, games, seed, options, players, bots: rated };
}

function rateOf(wins: number, games: number): Rate {
  const { value, low, high } = winRate(wins, games);
  return { winRate: value, low, high };
}

function checkField(bots: readonly string[]): void {
  const name = bots.find((bot, index) => bots.indexOf(bot) !== index);
  if (name) throw new Refusal('malformed', message('roundRobin.twice', { name }));
  if (bots.length >= 2 && bots.length <= MOST_BOTS) return;
  throw new Refusal('malformed', message('roundRobin.bots', { most: MOST_BOTS, count: bots.length }));
}

/** The fewest players that the options suit and that make more than one side. A bot plays all of a side's seats. */
function smallestContest(game: Game, asked: unknown) {
  let refusal: Refusal | undefined;
  for (let players = game.players.min; players <= game.players.max; players++) {
    try {
      const options = settleOptions(game, asked, { players, hasBots: true });
      const sides = sidesOf(game, game.start(players, options));
      if (sides.length > 1) return { players, options, sides };
      refusal = new Refusal('no-rivals', message('roundRobin.noRivals', { game: game.title }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}
