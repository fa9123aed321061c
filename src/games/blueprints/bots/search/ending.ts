/**
 * The last two turns of a round, solved. With every building in sight, the next to last player tries each die; the draws
 * that follow show each face in turn; and the last player answers with whatever does most for their game.
 */
import type { Seat } from '#engine';
import { PRIZE_THRESHOLDS } from '../../rules/scoring.ts';
import { digit, materialOf, one, type PackedDie, packedDie } from './bits.ts';
import { type Finish, honoursFor } from './honours.ts';
import type { PackedRound } from './packed-round.ts';
import { firstSpace, PackedSite } from './packed-site.ts';
import type { Stakes } from './stakes.ts';

export const SOLVED_TURNS = 2;

const FACES = 6;
/** An offer is a die that the last player might take: those of the pool by slot, then six faces for each draw. */
const MOST_OFFERS = 12 + 2 * FACES;
/** Stands for no offer, which any offer beats. */
const NONE = MOST_OFFERS;

export class Ending {
  private readonly stakes: Stakes;
  /** Whose chance is wanted. */
  private readonly seat: Seat;
  private readonly finishes: Int32Array;
  private readonly scratch = new PackedSite();
  /** By offer, the last player's building if the die goes where it scores most, and if it goes on a tower. */
  private readonly richest = new Int32Array(MOST_OFFERS);
  private readonly tallest = new Int32Array(MOST_OFFERS);
  /** By offer, what taking it comes to for the last player, for the one before, and for `seat`. */
  private readonly lastDesires = new Float64Array(MOST_OFFERS + 1).fill(Number.NEGATIVE_INFINITY);
  private readonly moverDesires = new Float64Array(MOST_OFFERS);
  private readonly chances = new Float64Array(MOST_OFFERS);
  private last: Seat = 0;
  private draws = 0;
  /** The best that the mover has found so far, and what it gives `seat`. */
  private desire = 0;
  private chance = 0;

  constructor(stakes: Stakes, players: number, seat: Seat) {
    this.stakes = stakes;
    this.seat = seat;
    this.finishes = new Int32Array(players);
  }

  /** The chance of winning the game, from a round with at most `SOLVED_TURNS` left. The round's bag is used up. */
  solve(round: PackedRound): number {
    const { finishes } = this;
    const { mover, turnsLeft } = round;
    if (turnsLeft === 0) return this.stakes.after(round.honours()).chances[this.seat] as number;
    for (let seat = 0; seat < round.players; seat++) finishes[seat] = round.finishOf(seat);
    this.listOffers(round);
    this.desire = Number.NEGATIVE_INFINITY;
    if (turnsLeft === 1 || round.owesDiscard) {
      this.tryOut(round, NONE, finishes[mover] as Finish);
      return this.chance;
    }
    for (let slot = 0, tried = 0; slot < round.offered; slot++) {
      const die = round.die(slot);
      if (tried & (1 << die)) continue;
      tried |= 1 << die;
      const richest = this.richestWith(round, mover, die);
      const tallest = this.tallestWith(round, mover, die, richest);
      this.tryOut(round, slot, richest);
      if (tallest !== richest) this.tryOut(round, slot, tallest);
    }
    return this.chance;
  }

  private listOffers(round: PackedRound): void {
    const isLastTurn = round.turnsLeft === 1;
    const leaving = isLastTurn ? 0 : Number(!round.owesDiscard) + Number(round.players === 2);
    this.last = isLastTurn ? round.mover : round.after(round.mover);
    for (let slot = 0; slot < round.offered; slot++) this.list(round, slot, round.die(slot));
    const gaps = round.slots - round.offered + leaving;
    for (this.draws = 0; this.draws < gaps && round.bag !== 0; this.draws++) {
      const material = materialOf(round.draw());
      const first = round.offered + this.draws * FACES;
      for (let face = 0; face < FACES; face++) this.list(round, first + face, packedDie(material, face + 1));
    }
  }

  private list(round: PackedRound, offer: number, die: PackedDie): void {
    const richest = this.richestWith(round, this.last, die);
    this.richest[offer] = richest;
    this.tallest[offer] = this.tallestWith(round, this.last, die, richest);
  }

  /** A die that fits nowhere leaves the building as it is. */
  private richestWith(round: PackedRound, seat: Seat, die: PackedDie): Finish {
    const site = round.site(seat);
    let best = -1;
    let most = Number.NEGATIVE_INFINITY;
    for (let spaces = site.spacesFor(die); spaces !== 0; spaces &= spaces - 1) {
      const space = firstSpace(spaces);
      const bonus = site.heights + one(space) === site.card ? round.options.bonus : 0;
      const gain = site.gain(die, space, round.options) + bonus;
      if (gain <= most) continue;
      best = space;
      most = gain;
    }
    return this.finishWith(round, seat, die, best);
  }

  /** The only other place worth a thought is one that makes a skyscraper. Two stacks of four need a ninth die. */
  private tallestWith(round: PackedRound, seat: Seat, die: PackedDie, otherwise: Finish): Finish {
    const site = round.site(seat);
    const { tallest } = site;
    const isCrown = digit(site.heights, tallest) === PRIZE_THRESHOLDS.skyscraper - 1;
    return isCrown && digit(site.spacesFor(die), tallest) ? this.finishWith(round, seat, die, tallest) : otherwise;
  }

  private finishWith(round: PackedRound, seat: Seat, die: PackedDie, space: number): Finish {
    const site = this.scratch.copy(round.site(seat));
    if (space < 0) site.setAside();
    else site.build(die, space, round.options);
    return round.finishOf(seat, site);
  }

  /** Supposes that the mover finishes so with the die in a slot, and keeps the result if it is their best yet. */
  private tryOut(round: PackedRound, slot: number, finish: Finish): void {
    const { moverDesires, chances, draws } = this;
    const { offered } = round;
    this.finishes[round.mover] = finish;
    for (let offer = 0; offer < offered + draws * FACES; offer++) if (offer !== slot) this.answer(offer, round.mover);
    let best = this.bestInPool(offered, slot, NONE);
    // In a duel the mover discards the very die that the last player wants most.
    if (round.players === 2 && round.turnsLeft > 1) best = this.bestInPool(offered, slot, best);

    const firsts = draws > 0 ? FACES : 1;
    const seconds = draws > 1 ? FACES : 1;
    let desire = 0;
    let chance = 0;
    for (let first = 0; first < firsts; first++) {
      const soFar = draws > 0 ? this.better(best, offered + first) : best;
      for (let second = 0; second < seconds; second++) {
        const taken = draws > 1 ? this.better(soFar, offered + FACES + second) : soFar;
        desire += moverDesires[taken] as number;
        chance += chances[taken] as number;
      }
    }
    if (desire <= this.desire) return;
    this.desire = desire;
    this.chance = chance / (firsts * seconds);
  }

  private answer(offer: number, mover: Seat): void {
    const { finishes, last } = this;
    finishes[last] = this.richest[offer] as Finish;
    let outlook = this.stakes.after(honoursFor(finishes));
    if (this.tallest[offer] !== finishes[last]) {
      finishes[last] = this.tallest[offer] as Finish;
      const other = this.stakes.after(honoursFor(finishes));
      if ((other.desires[last] as number) > (outlook.desires[last] as number)) outlook = other;
    }
    this.lastDesires[offer] = outlook.desires[last] as number;
    this.moverDesires[offer] = outlook.desires[mover] as number;
    this.chances[offer] = outlook.chances[this.seat] as number;
  }

  private bestInPool(offered: number, taken: number, discarded: number): number {
    let best = NONE;
    for (let slot = 0; slot < offered; slot++) if (slot !== taken && slot !== discarded) best = this.better(best, slot);
    return best;
  }

  private better(offer: number, other: number): number {
    return (this.lastDesires[other] as number) > (this.lastDesires[offer] as number) ? other : offer;
  }
}
