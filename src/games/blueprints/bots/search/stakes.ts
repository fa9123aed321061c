/**
 * What each way of ending this round is worth in the game. Victory points alone would mislead: many games end level and
 * go to whoever has more prizes, and the round's loser gets to start the next. So the rounds to come are played out too.
 */
import { at, pick, range, seeded } from '#base';
import type { Seat } from '#engine';
import { deckFor } from '../../rules/deck.ts';
import type { Options } from '../../rules/options.ts';
import type { View } from '../../rules/view.ts';
import { type Honours, placeAmong } from './honours.ts';
import { winningInstinct } from './learnt.ts';
import { PackedRound } from './packed-round.ts';
import { PackedSite } from './packed-site.ts';
import { QuickRandom } from './quick-random.ts';
import { marginOf, type Standing, standingOf, type Winnings, winningsFrom } from './standing.ts';

/** What a victory point adds to a chance of winning, so that a player whose game is decided still plays well. */
const PRIDE = 1e-4;
const MOST_REMEMBERED = 32;

/** By seat. */
export interface Outlook {
  /** Of winning the game. A shared win is split. */
  readonly chances: Float64Array;
  /** What each player tries to raise. */
  readonly desires: Float64Array;
}

export class Stakes {
  private readonly standings: readonly Standing[];
  private readonly winnings: Winnings;
  private readonly futures: Int32Array;
  private readonly outlooks = new Map<Honours, Outlook>();

  /** `count` is how many ways to imagine the rest of the game. */
  constructor({ players, options, reveals }: View, count: number) {
    const roundsToCome = options.rounds - reveals.length - 1;
    this.standings = range(players).map((seat) => standingOf(reveals, seat, options));
    this.winnings = winningsFrom(players, options);
    this.futures =
      roundsToCome === 0 ? new Int32Array(players) : at(futuresFor(players, options, count), roundsToCome - 1);
  }

  after(honours: Honours): Outlook {
    let outlook = this.outlooks.get(honours);
    if (!outlook) {
      outlook = this.reckon(honours);
      this.outlooks.set(honours, outlook);
    }
    return outlook;
  }

  private reckon(honours: Honours): Outlook {
    const { futures } = this;
    const players = this.standings.length;
    const standings = Int32Array.from(this.standings, (standing, seat) => standing + this.winnings(honours, seat));
    const starter = lastIn(honours, players);
    const inTurnOrder = standings.map((_, turn) => standings[(starter + turn) % players] as Standing);
    const wins = winsByTurn(inTurnOrder, futures);
    const chances = wins.map(
      (_, seat) => (wins[(seat - starter + players) % players] as number) / (futures.length / players),
    );
    return { chances, desires: chances.map((chance, seat) => chance + PRIDE * marginOf(standings, seat)) };
  }
}

const lastIn = (honours: Honours, players: number): Seat =>
  range(players).findIndex((seat) => placeAmong(honours, seat) === players - 1);

function winsByTurn(standings: Int32Array, futures: Int32Array): Float64Array {
  const players = standings.length;
  const wins = new Float64Array(players);
  for (let future = 0; future < futures.length; future += players) {
    let most = -1;
    let leaders = 0;
    let count = 0;
    for (let turn = 0; turn < players; turn++) {
      const total = (standings[turn] as Standing) + (futures[future + turn] as Standing);
      if (total < most) continue;
      leaders = total > most ? 1 << turn : leaders | (1 << turn);
      count = total > most ? 1 : count + 1;
      most = total;
    }
    for (let turn = 0; turn < players; turn++) wins[turn] = (wins[turn] as number) + ((leaders >> turn) & 1) / count;
  }
  return wins;
}

const remembered = new Map<string, Int32Array[]>();

/** They depend on nothing but the options, and take as long as a move, so those of the latest tables are kept. */
function futuresFor(players: number, options: Options, count: number): Int32Array[] {
  const key = JSON.stringify([players, options, count]);
  const futures = remembered.get(key) ?? imagineFutures(players, options, count);
  remembered.delete(key);
  remembered.set(key, futures);
  if (remembered.size > MOST_REMEMBERED) remembered.delete(at([...remembered.keys()], 0));
  return futures;
}

/** For one round to come, for two and so on: what each seat wins in them, future after future, if seat 0 starts. */
function imagineFutures(players: number, options: Options, count: number): Int32Array[] {
  const rounds = sampleRounds(players, options, count);
  const winnings = winningsFrom(players, options);
  const totals = new Int32Array(count * players);
  const starters = range(count).map(() => 0);
  return range(options.rounds - 1).map((depth) => {
    starters.forEach((starter, future) => {
      const honours = at(rounds, (future + depth) % count);
      for (let turn = 0; turn < players; turn++) {
        const index = future * players + ((starter + turn) % players);
        totals[index] = (totals[index] as Standing) + winnings(honours, turn);
      }
      starters[future] = (starter + lastIn(honours, players)) % players;
    });
    return totals.slice();
  });
}

/** Whole rounds that seat 0 starts, played by instinct. */
function sampleRounds(players: number, options: Options, count: number): Honours[] {
  const random = new QuickRandom().seed(seeded('futures'));
  const { choose } = winningInstinct(players, options);
  const cards = deckFor(options).map(PackedSite.dealt);
  const round = new PackedRound(players, options);
  round.dice.seed(random);
  return range(count).map(() => {
    round.open(0);
    for (let seat = 0; seat < players; seat++) round.site(seat).copy(pick(cards, random));
    round.playOn(choose);
    return round.honours();
  });
}
