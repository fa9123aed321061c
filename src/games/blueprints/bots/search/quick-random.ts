import type { Random } from '#base';

const SEEDS = 2 ** 30;

/** A generator whose whole state is one number, so that a search can copy it and meet the same dice again. */
export class QuickRandom implements Random {
  state = 0;

  /** Starts a stream that `source` decides. */
  seed(source: Random): this {
    this.state = source.int(SEEDS);
    return this;
  }

  int(bound: number): number {
    return (this.fraction() * bound) | 0;
  }

  fraction(): number {
    this.state = (this.state + 0x278dde6d) & (SEEDS - 1);
    let bits = Math.imul(this.state ^ (this.state >>> 15), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits >>> 2) / SEEDS;
  }
}
