/** Who is at a table. A person outlives seats and matches. */

/** Stands for a device. On a server it is the hash of a token, so the log holds nothing that opens a seat. */
export type Key = string;

/** What somebody means to do next. `removed` is the owner's wish and not their own, and only the owner undoes it. */
export type Wish = 'play' | 'watch' | 'gone' | 'removed';

export interface Person {
  /** Kept when they change seat, name or device, and when they leave and come back. */
  readonly id: number;
  readonly name: string;
  /** `null` once their device has become somebody else's. */
  readonly key: Key | null;
  readonly wish: Wish;
}

/** Whose a seat is, and who works it now. A bot that stands in for nobody exists only as one of these. */
export interface Player {
  /** A person's, or else the bot's own. */
  readonly id: number;
  readonly name: string;
  readonly isHuman: boolean;
  /** The level of the bot that works the seat. */
  readonly bot: string | null;
}

/** A device says that it is somebody's. It gets nothing until it is admitted. */
export interface Claim {
  readonly id: number;
  readonly key: Key;
  readonly person: number;
}

export function isPresent({ wish }: Person): boolean {
  return wish === 'play' || wish === 'watch';
}

export function asPlayer({ id, name }: Person): Player {
  return { id, name, isHuman: true, bot: null };
}

export function idsOf(list: readonly { readonly id: number }[]): number[] {
  return list.map(({ id }) => id);
}

export function withId<Item extends { readonly id: number }>(list: readonly Item[], id: number): Item | undefined {
  return list.find((item) => item.id === id);
}
