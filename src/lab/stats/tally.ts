/**
 * Running sums, from which every figure and its interval follow. A figure is a total over a count. Observations within
 * one game are not independent, so the unit is the game: the sums are of each game's total and count, of their products
 * with each other, and of their products with the same two from the baseline variant's game on the same dice.
 */
import { inWords, type Text } from '#base';
import type { Note } from '#engine';
import { addExact, type ExactSums, toExact } from './exact-sums.ts';

/** Where each sum stands. `OWN` and `PAIRED` each start four products: total × total, total × count, and so on. */
export const [GAMES, TOTAL, COUNT, OWN, PAIRED] = [0, 1, 2, 3, 7];
export const SUMS = 11;

export type Row<Sums> = readonly [variant: number, measure: string, label: Text, sums: Sums];

interface Cell {
  readonly measure: string;
  readonly key: string;
  readonly label: Text;
  /** In the game that is being read. */
  total: number;
  count: number;
  readonly sums: number[];
}

/** One variant's sums. */
export class Tally {
  readonly #cells = new Map<string, Map<string, Cell>>();
  #noted: Cell[] = [];

  noter(measure: string): Note {
    const cells = this.#cells.get(measure) ?? new Map<string, Cell>();
    this.#cells.set(measure, cells);
    return (label, value) => {
      const key = keyOf(label);
      let cell = cells.get(key);
      if (!cell) {
        cell = { measure, key, label, total: 0, count: 0, sums: new Array(SUMS).fill(0) };
        cells.set(key, cell);
      }
      if (!Number.isFinite(Number(value)))
        throw new Error(`The measure "${measure}" noted ${value} for "${inWords(label)}".`);
      if (cell.count === 0) this.#noted.push(cell);
      cell.total += Number(value);
      cell.count++;
    };
  }

  /** Adds what was noted to the sums. The baseline must still hold its notes on the same deal. */
  endGame(baseline?: Tally): void {
    for (const cell of this.#noted) {
      add(cell.sums, GAMES, 1);
      add(cell.sums, TOTAL, cell.total);
      add(cell.sums, COUNT, cell.count);
      addProducts(cell.sums, OWN, cell, cell);
      const twin = baseline ? baseline.#cells.get(cell.measure)?.get(cell.key) : undefined;
      if (twin) addProducts(cell.sums, PAIRED, cell, twin);
      cell.total = 0;
      cell.count = 0;
    }
    this.#noted = [];
  }

  rows(variant: number): Row<number[]>[] {
    const cells = [...this.#cells.values()].flatMap((labels) => [...labels.values()]);
    return cells.map(({ measure, label, sums }) => [variant, measure, label, sums]);
  }
}

/** A game notes hundreds of labels, and putting each into words would take longer than playing it. */
function keyOf(label: Text): string {
  if (typeof label === 'string') return label;
  return 'key' in label && !label.values ? label.key : JSON.stringify(label);
}

function add(sums: number[], index: number, amount: number): void {
  sums[index] = (sums[index] ?? 0) + amount;
}

function addProducts(sums: number[], start: number, one: Cell, other: Cell): void {
  add(sums, start, one.total * other.total);
  add(sums, start + 1, one.total * other.count);
  add(sums, start + 2, one.count * other.total);
  add(sums, start + 3, one.count * other.count);
}

/** All variants' sums over many blocks. Its size depends on the number of figures, never on the number of games. */
export class Totals {
  readonly #rows = new Map<string, Row<ExactSums>>();

  add(rows: readonly Row<ExactSums>[]): void {
    for (const [variant, measure, label, sums] of rows) {
      const key = JSON.stringify([variant, measure, inWords(label)]);
      this.#rows.set(key, [variant, measure, label, addExact(this.#rows.get(key)?.[3] ?? [], sums)]);
    }
  }

  addBlock(rows: readonly Row<readonly number[]>[]): void {
    this.add(rows.map(([variant, measure, label, sums]) => [variant, measure, label, toExact(sums)]));
  }

  /** In one order, whichever block came first. */
  rows(): Row<ExactSums>[] {
    return [...this.#rows].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row);
  }
}
