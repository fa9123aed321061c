import { pick, type Random, range, sum } from '#base';
import { PRIZES, prizeValueOf } from '../../rules/scoring.ts';
import type { View } from '../../rules/view.ts';
import type { PackedMove } from './bits.ts';
import { guessSites } from './guess.ts';
import type { Instinct } from './instinct.ts';
import { learntInstinct } from './learnt.ts';
import { PackedRound } from './packed-round.ts';
import type { PackedSite } from './packed-site.ts';
import { packRound } from './packing.ts';
import { QuickRandom } from './quick-random.ts';
import type { Trial } from './race.ts';
import { pointsIn, type Standing, standingOf } from './standing.ts';

/** Plays moves out to the end of the round, everyone following the instinct, and gives the chance of winning the game. */
export class Lookahead implements Trial<PackedMove> {
  /** The round as it would be if the latest guess were right. */
  readonly round: PackedRound;
  /** The round as the latest playout ended. */
  readonly trial: PackedRound;
  readonly instinct: Instinct;
  /** The lead, in victory points, that one round to come makes worth odds of e to 1. */
  readonly swing: number;
  private readonly random: Random;
  private readonly sites: readonly (readonly PackedSite[])[];
  private readonly standings: readonly Standing[];
  private readonly roundsToCome: number;

  /** `guesses` is how many sites to imagine behind each other screen. */
  constructor(view: View, guesses: number, random: Random) {
    const { players, options, reveals } = view;
    this.round = packRound(view);
    this.trial = new PackedRound(players, options);
    this.instinct = learntInstinct(players, options);
    this.random = new QuickRandom().seed(random);
    this.sites = guessSites(view, this.round, this.instinct, guesses, this.random);
    this.standings = range(players).map((seat) => standingOf(reveals, seat, options));
    this.roundsToCome = options.rounds - reveals.length - 1;
    this.swing = Math.hypot(1.2, (0.65 * sum(PRIZES.map((prize) => prizeValueOf(prize, options)))) / PRIZES.length);
    this.guess();
  }

  guess(): void {
    this.round.dice.seed(this.random);
    this.sites.forEach((sites, seat) => {
      this.round.site(seat).copy(pick(sites, this.random));
    });
  }

  play(move: PackedMove): number {
    this.trial.copy(this.round).play(move);
    return this.winningChance(this.trial.finish(this.instinct.choose));
  }

  /** Exact after the last round. Before that, a lead counts for less the more rounds are to come. */
  private winningChance(won: Int32Array): number {
    const { mover, players } = this.round;
    const own = (this.standings[mover] ?? 0) + (won[mover] ?? 0);
    let shares = 0;
    for (let seat = 0; seat < players; seat++) {
      const theirs = (this.standings[seat] ?? 0) + (won[seat] ?? 0);
      if (theirs === own) shares += 1;
      else if (this.roundsToCome > 0) {
        shares += Math.exp((pointsIn(theirs) - pointsIn(own)) / (this.swing * Math.sqrt(this.roundsToCome)));
      } else if (theirs > own) return 0;
    }
    return 1 / shares;
  }
}
