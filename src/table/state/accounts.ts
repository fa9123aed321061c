/** What each person has asked of a table. */
import type { Key } from './person.ts';

/** A person's id, or the key of a device that had no name yet. */
export type Sender = number | Key;

/** Proof that a request was carried out, so that sending it again is safe. */
export interface Receipt {
  readonly id: string;
  readonly digest: number;
  /** What it was answered. */
  readonly reply?: number;
}

interface Account {
  readonly requests: number;
  /** The latest, oldest first. */
  readonly receipts: readonly Receipt[];
}

export interface Accounts {
  readonly requests: number;
  readonly bySender: ReadonlyMap<Sender, Account>;
}

export const NO_ACCOUNTS: Accounts = { requests: 0, bySender: new Map() };
export const NO_ACCOUNT: Account = { requests: 0, receipts: [] };
const RECEIPTS_KEPT = 4000;

export function withRequest({ requests, bySender }: Accounts, from: Sender, receipt?: Receipt): Accounts {
  const own = bySender.get(from) ?? NO_ACCOUNT;
  const receipts = receipt ? [...own.receipts.slice(1 - RECEIPTS_KEPT), receipt] : own.receipts;
  return { requests: requests + 1, bySender: new Map(bySender).set(from, { requests: own.requests + 1, receipts }) };
}
