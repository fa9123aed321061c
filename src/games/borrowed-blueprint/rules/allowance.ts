/** What one seat may add to a round. Each has its own share, so nobody can silence another or swell what all are sent. */
import type { Seat } from '#engine';
import { memoised } from './memoised.ts';
import { entriesOf, type PersistentList } from './persistent-list.ts';
import type { Slip } from './scoring.ts';
import { seatCount, type Team } from './teams.ts';

/** Slips called and clues pointed to. */
export const CALLS_A_ROUND = 3;

const callersOf = memoised((slips: PersistentList<Slip>) => entriesOf(slips).map(({ by }) => by));

export function callsLeft(slips: PersistentList<Slip>, seat: Seat): number {
  return Math.max(0, CALLS_A_ROUND - callersOf(slips).filter((caller) => caller === seat).length);
}

const TALK_BYTES = { eachSeat: 20_000, allSeats: 160_000 };

/** In bytes. An ordinary clue takes about 80. */
export function talkAllowance(teams: readonly Team[]): number {
  return Math.min(TALK_BYTES.eachSeat, TALK_BYTES.allSeats / seatCount(teams));
}

const encoder = new TextEncoder();

/** As it is sent. */
export const bytesOf = memoised((item: object) => encoder.encode(JSON.stringify(item)).length);

/** The items that come before whoever pays for them has spent `bytes`. With no payer, an item is free. */
export function affordable<Item extends object>(
  items: readonly Item[],
  bytes: number,
  payerOf: (item: Item) => string | number | null = () => 'all',
): Item[] {
  const spent = new Map<string | number, number>();
  return items.filter((item) => {
    const payer = payerOf(item);
    if (payer === null) return true;
    const soFar = spent.get(payer) ?? 0;
    if (soFar >= bytes) return false;
    spent.set(payer, soFar + bytesOf(item));
    return true;
  });
}
