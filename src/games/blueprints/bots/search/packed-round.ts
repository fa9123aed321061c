import { at, pickWeighted, range } from '#base';
import type { Seat } from '#engine';
import { MATERIALS } from '../../rules/dice.ts';
import { type Options, poolSize } from '../../rules/options.ts';
import {
  ASIDE,
  DISCARD,
  digit,
  materialOf,
  one,
  type PackedDie,
  type PackedMove,
  packedDie,
  packedMove,
  pipsOf,
  placeIn,
  slotIn,
  type Tally,
  tallyOf,
} from './bits.ts';
import { type Finish, finishWith, type Honours, honoursFor } from './honours.ts';
import { firstSpace, PackedSite } from './packed-site.ts';
import { QuickRandom } from './quick-random.ts';
import { type Winnings, winningsFrom } from './standing.ts';

/** Chooses a move for whoever is to move. */
export type Policy = (round: PackedRound) => PackedMove;

/** A round with nothing hidden, changed in place and quick to copy. It rolls its own dice, and checks no move. */
export class PackedRound {
  readonly players: number;
  readonly options: Options;
  readonly dice = new QuickRandom();
  private readonly sites: PackedSite[];
  private readonly pool: PackedDie[];
  private readonly winnings: Winnings;
  private readonly finishes: Int32Array;
  private readonly won: Int32Array;
  /** Dice in the pool, in all and by kind. */
  offered = 0;
  poolMaterials: Tally = 0;
  poolValues: Tally = 0;
  bag: Tally = 0;
  firstDemand = 0;
  secondDemand = 0;
  starter: Seat = 0;
  mover: Seat = 0;
  turnsLeft = 0;
  owesDiscard = false;

  constructor(players: number, options: Options) {
    this.players = players;
    this.options = options;
    this.sites = range(players).map(() => new PackedSite());
    this.pool = range(poolSize(options, players));
    this.winnings = winningsFrom(players, options);
    this.finishes = new Int32Array(players);
    this.won = new Int32Array(players);
  }

  site(seat: Seat): PackedSite {
    return this.sites[seat] as PackedSite;
  }

  die(slot: number): PackedDie {
    return this.pool[slot] ?? 0;
  }

  get slots(): number {
    return this.pool.length;
  }

  get isFull(): boolean {
    return this.offered === this.slots;
  }

  after(seat: Seat): Seat {
    return seat + 1 === this.players ? 0 : seat + 1;
  }

  copy(other: PackedRound): this {
    for (let seat = 0; seat < this.players; seat++) this.site(seat).copy(other.site(seat));
    for (let slot = 0; slot < other.offered; slot++) this.pool[slot] = other.die(slot);
    this.dice.state = other.dice.state;
    this.offered = other.offered;
    this.poolMaterials = other.poolMaterials;
    this.poolValues = other.poolValues;
    this.bag = other.bag;
    this.firstDemand = other.firstDemand;
    this.secondDemand = other.secondDemand;
    this.starter = other.starter;
    this.mover = other.mover;
    this.turnsLeft = other.turnsLeft;
    this.owesDiscard = other.owesDiscard;
    return this;
  }

  /** Begins a new round: the dice in demand and the pool. The caller deals the cards. */
  open(starter: Seat): void {
    const { bag, buildingSize } = this.options;
    this.firstDemand = pickWeighted(range(MATERIALS.length), bag, this.dice);
    const others = [1, 2, 3].map((step) => (this.firstDemand + step) % MATERIALS.length);
    const counts = others.map((material) => at(bag, material));
    this.secondDemand = pickWeighted(others, counts, this.dice);
    this.bag = tallyOf(bag) - one(this.firstDemand) - one(this.secondDemand);
    this.starter = this.mover = starter;
    this.turnsLeft = this.players * buildingSize;
    this.offered = this.poolMaterials = this.poolValues = 0;
    this.refill();
  }

  offer(die: PackedDie): void {
    this.pool[this.offered++] = die;
    this.poolMaterials += one(materialOf(die));
    this.poolValues += one(pipsOf(die) - 1);
  }

  /** The last die of the pool moves into the empty slot. */
  take(slot: number): PackedDie {
    const die = this.die(slot);
    this.pool[slot] = this.die(--this.offered);
    this.poolMaterials -= one(materialOf(die));
    this.poolValues -= one(pipsOf(die) - 1);
    return die;
  }

  private refill(): void {
    while (!this.isFull && this.bag !== 0) this.offer(this.draw());
  }

  /** Takes a die from the bag, and rolls it. */
  draw(): PackedDie {
    const first = digit(this.bag, 0);
    const second = first + digit(this.bag, 1);
    const third = second + digit(this.bag, 2);
    // One number settles both which die is drawn and how it lands.
    const luck = this.dice.int((third + digit(this.bag, 3)) * 6);
    const drawn = (luck / 6) | 0;
    const material = Number(drawn >= first) + Number(drawn >= second) + Number(drawn >= third);
    this.bag -= one(material);
    return packedDie(material, luck - drawn * 6 + 1);
  }

  /** Every different legal move. */
  moves(): PackedMove[] {
    const slots = range(this.offered).filter((slot) => this.pool.indexOf(this.die(slot)) === slot);
    const builds: PackedMove[] = [];
    for (const slot of this.owesDiscard ? [] : slots) {
      for (let spaces = this.site(this.mover).spacesFor(this.die(slot)); spaces !== 0; spaces &= spaces - 1) {
        builds.push(packedMove(slot, firstSpace(spaces)));
      }
    }
    return builds.length > 0 ? builds : slots.map((slot) => packedMove(slot, this.owesDiscard ? DISCARD : ASIDE));
  }

  play(move: PackedMove): void {
    const die = this.take(slotIn(move));
    const place = placeIn(move);
    if (place < ASIDE) this.site(this.mover).build(die, place, this.options);
    else if (place === ASIDE) this.site(this.mover).setAside();
    this.owesDiscard = this.players === 2 && place !== DISCARD && this.turnsLeft > 1;
    if (this.owesDiscard) return;
    this.mover = this.after(this.mover);
    if (--this.turnsLeft > 0) this.refill();
  }

  /** Plays until so many turns are left. */
  playOn(policy: Policy, turnsLeft = 0): void {
    while (this.turnsLeft > turnsLeft) this.play(policy(this));
  }

  /** Plays to the end of the round, and says what each seat won in it. The next call reuses the list. */
  finish(policy: Policy): Int32Array {
    this.playOn(policy);
    const honours = this.honours();
    for (let seat = 0; seat < this.players; seat++) this.won[seat] = this.winnings(honours, seat);
    return this.won;
  }

  honours(): Honours {
    for (let seat = 0; seat < this.players; seat++) this.finishes[seat] = this.finishOf(seat);
    return honoursFor(this.finishes);
  }

  /** For a seat's site, or for one that it might have. */
  finishOf(seat: Seat, site = this.site(seat)): Finish {
    return finishWith(site.total(this.options), this.precedence(seat, site), site.prospects());
  }

  /** The higher wins a tie. As a tally: place in the turn order, then dice of the second and first material in demand. */
  precedence(seat: Seat, { materials } = this.site(seat)): Tally {
    const order = seat < this.starter ? seat - this.starter + this.players : seat - this.starter;
    return digit(materials, this.firstDemand) * one(2) + digit(materials, this.secondDemand) * one(1) + order;
  }
}
