import type { Key, LiveTable } from '#table';
import type { Peers } from '../store/index.ts';

/** Whose devices are connected to one table: through this process, and through its peers. */
export class Attendance {
  readonly #id: string;
  readonly #live: LiveTable;
  readonly #peers?: Peers;
  /** How many sockets each has here. `null` stands for all that have no token. */
  readonly #here = new Map<Key | null, number>();
  #elsewhere: readonly Key[] = [];

  constructor(id: string, live: LiveTable, peers?: Peers) {
    this.#id = id;
    this.#live = live;
    this.#peers = peers;
  }

  get isAnyoneHere(): boolean {
    return this.#here.size > 0;
  }

  #socketsOf(key: Key | null): number {
    return this.#here.get(key) ?? 0;
  }

  arrive(key: Key | null): void {
    const sockets = this.#socketsOf(key) + 1;
    this.#here.set(key, sockets);
    if (key !== null && sockets === 1) this.#publish();
  }

  leave(key: Key | null): void {
    const sockets = this.#socketsOf(key) - 1;
    if (sockets > 0) this.#here.set(key, sockets);
    else this.#here.delete(key);
    if (key !== null && sockets === 0) this.#publish();
  }

  setElsewhere(keys: readonly Key[]): void {
    this.#elsewhere = keys;
    this.#tellTable();
  }

  #keysHere(): Key[] {
    return [...this.#here.keys()].filter((key) => key !== null);
  }

  #publish(): void {
    this.#peers?.attend(this.#id, this.#keysHere());
    this.#tellTable();
  }

  #tellTable(): void {
    this.#live.attend(new Set([...this.#keysHere(), ...this.#elsewhere]));
  }
}
