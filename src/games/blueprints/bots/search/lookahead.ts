import type { Random } from '#base';
import type { Budget } from '#engine';
import type { View } from '../../rules/view.ts';
import type { PackedMove } from './bits.ts';
import { Ending, SOLVED_TURNS } from './ending.ts';
import { Guesswork } from './guess.ts';
import { winningInstinct } from './learnt.ts';
import { PackedRound } from './packed-round.ts';
import type { Trial } from './race.ts';
import { Stakes } from './stakes.ts';

export interface Imagination {
  /** How many sites to imagine behind each other screen. */
  readonly guesses: number;
  /** How many ways to imagine the rounds after this one. */
  readonly futures: number;
}

/** Plays a move out by instinct, solves the round's last turns, and gives the chance of winning the game. */
export class Lookahead extends Guesswork implements Trial<PackedMove> {
  private readonly trial: PackedRound;
  private readonly ending: Ending;

  constructor(view: View, { guesses, futures }: Imagination, { effort }: Budget, random: Random) {
    const scaled = (usual: number) => Math.ceil(usual * Math.sqrt(effort)) || 1;
    super(view, winningInstinct(view.players, view.options), scaled(guesses), random);
    this.trial = new PackedRound(view.players, view.options);
    this.ending = new Ending(new Stakes(view, scaled(futures)), view.players, view.mover);
  }

  play(move: PackedMove): number {
    const { trial } = this;
    trial.copy(this.round).play(move);
    trial.playOn(this.instinct.choose, SOLVED_TURNS);
    return this.ending.solve(trial);
  }
}
