import { range, sum } from '#base';
import type { Site } from '../../rules/building.ts';
import {
  type Card,
  heightOn,
  isHatched,
  LARGEST_BUILDING,
  neighboursOf,
  SPACES,
  type Space,
  sizeOf,
} from '../../rules/card.ts';
import { MATERIALS } from '../../rules/dice.ts';
import type { Options } from '../../rules/options.ts';
import { nextRecycled, PRIZES } from '../../rules/scoring.ts';
import { countBits, digit, materialOf, one, type PackedDie, packDie, pipsOf, present, type Tally } from './bits.ts';

const GLASS = MATERIALS.indexOf('glass');
export const WOOD = MATERIALS.indexOf('wood');
const STONE = MATERIALS.indexOf('stone');

export const SKYSCRAPER = PRIZES.indexOf('skyscraper');
export const INTEGRITY = PRIZES.indexOf('integrity');
export const GEOMETER = PRIZES.indexOf('geometer');
export const ONE_MATERIAL = PRIZES.indexOf('materials');

/** A bit for each space on each of four floors, and one for each higher floor, which only one stack can reach. */
type Cells = number;

const cell = (space: Space, floor: number): Cells => 1 << (floor < 4 ? floor * 6 + space : 20 + floor);

const TOUCHING = Int32Array.from(range(LARGEST_BUILDING * 6), (index) => {
  const [space, floor] = [index % 6, Math.floor(index / 6)];
  const beside = floor < 4 ? sum(neighboursOf(space).map((other) => cell(other, floor))) : 0;
  return beside + (floor > 0 ? cell(space, floor - 1) : 0) + cell(space, floor + 1);
});

/** As the top of a stack, a value that no die can go on. */
const HATCHED = 7;

/** A card and its building, reduced to what decides the rest of the round, and changed in place. */
export class PackedSite {
  /** By space: the card's heights, the building's, and the value on top. */
  card: Tally = 0;
  heights: Tally = 0;
  tops: Tally = 0;
  planned: Cells = 0;
  filled: Cells = 0;
  wood: Cells = 0;
  materials: Tally = 0;
  /** The count of ones is at place 0. */
  values: Tally = 0;
  tallest: Space = 0;
  /** Without the bonus. */
  points = 0;
  /** Dice still to be taken, and how many have been set aside. */
  left = 0;
  aside = 0;

  static dealt(card: Card): PackedSite {
    const site = new PackedSite();
    site.left = sizeOf(card);
    for (const space of SPACES) {
      site.card += heightOn(card, space) * one(space);
      if (isHatched(card, space)) site.tops += HATCHED * one(space);
      for (let floor = 0; floor < heightOn(card, space); floor++) site.planned |= cell(space, floor);
    }
    return site;
  }

  static of({ card, building }: Site, aside: number, options: Options): PackedSite {
    const site = PackedSite.dealt(card);
    building.forEach((stack, space) => {
      for (const die of stack) site.build(packDie(die), space, options);
    });
    for (let count = 0; count < aside; count++) site.setAside();
    return site;
  }

  copy(other: PackedSite): this {
    this.card = other.card;
    this.heights = other.heights;
    this.tops = other.tops;
    this.planned = other.planned;
    this.filled = other.filled;
    this.wood = other.wood;
    this.materials = other.materials;
    this.values = other.values;
    this.tallest = other.tallest;
    this.points = other.points;
    this.left = other.left;
    this.aside = other.aside;
    return this;
  }

  /** A bit for each space that the die fits on, four bits apart. Walk them with `firstSpace`. */
  spacesFor(die: PackedDie): number {
    return (0x888888 + pipsOf(die) * 0x111111 - this.tops) & 0x888888;
  }

  /** How many more dice the card asks for on a space. */
  room(space: Space): number {
    return digit(this.card, space) - digit(this.heights, space);
  }

  /** The bonus can still be earned. */
  get onCard(): boolean {
    return this.aside === 0 && (this.filled & ~this.planned) === 0;
  }

  /** The cells that would share a face with the next die on a space. */
  around(space: Space): Cells {
    return TOUCHING[digit(this.heights, space) * 6 + space] ?? 0;
  }

  /** The building points that a die would add, without the bonus. */
  gain(die: PackedDie, space: Space, options: Options): number {
    const { glassPoints, woodPoints, stonePoints } = options;
    const around = this.around(space);
    const toWood = this.wood === 0 ? 0 : woodPoints * countBits(this.wood & around);
    const material = materialOf(die);
    if (material === GLASS) return toWood + (glassPoints[pipsOf(die) - 1] ?? 0);
    if (material === WOOD) return toWood + woodPoints * countBits(this.filled & around);
    if (material === STONE) return toWood + (stonePoints[Math.min(digit(this.heights, space), 3)] ?? 0);
    return toWood + nextRecycled(digit(this.materials, material), options);
  }

  build(die: PackedDie, space: Space, options: Options): void {
    const floor = digit(this.heights, space);
    this.points += this.gain(die, space, options);
    this.filled |= cell(space, floor);
    if (materialOf(die) === WOOD) this.wood |= cell(space, floor);
    if (floor >= digit(this.heights, this.tallest)) this.tallest = space;
    this.heights += one(space);
    this.tops += (pipsOf(die) - digit(this.tops, space)) * one(space);
    this.materials += one(materialOf(die));
    this.values += one(pipsOf(die) - 1);
    this.left--;
  }

  setAside(): void {
    this.left--;
    this.aside++;
  }

  total({ bonus }: Options): number {
    return this.points + (this.heights === this.card ? bonus : 0);
  }

  /** The turns to spare for a prize that needs `needed` dice, `held` of them built; -1 if it is out of reach or won. */
  slack(held: number, needed: number): number {
    return held < needed ? Math.max(held + this.left - needed, -1) : -1;
  }

  /** A bit for each of `PRIZES` that the right dice could still reach: after the last turn, those claimed. */
  prospects(): number {
    const { left } = this;
    // Padding each count so that the threshold is 8 tests all of a tally's counts at once.
    return (
      (Number(digit(this.heights, this.tallest) + left >= 5) << SKYSCRAPER) |
      (Number(((this.values + (4 + left) * 0x111111) & 0x888888) !== 0) << INTEGRITY) |
      (Number(countBits(present(this.values)) + left >= 6) << GEOMETER) |
      (Number(((this.materials + (3 + left) * 0x1111) & 0x8888) !== 0) << ONE_MATERIAL)
    );
  }
}

/** The first space among those of `spacesFor`. `spaces &= spaces - 1` then drops it. */
export const firstSpace = (spaces: number): Space => (31 - Math.clz32(spaces & -spaces)) >> 2;
