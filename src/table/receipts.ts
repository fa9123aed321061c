import { hash } from '../engine/hash.ts';
import { appended } from '../engine/lists.ts';
import { quote } from '../engine/parse.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Key, personOf, type Receipt, type Receipts } from './state.ts';
import type { Step } from './step.ts';

export type RequestId = string | number;

const RECEIPTS_ON_A_PAGE = 100;
/** Behind the one that is being filled. */
const FULL_PAGES_KEPT = 40;

export const NO_RECEIPTS: Receipts = { count: 0, pages: [] };

/** Carries out a request once, however often it is sent. Its id may not be used for anything else. */
export function once(step: Step, key: Key, requestId: RequestId, request: unknown, carryOut: () => void): void {
  const from = personOf(step.table, key)?.id ?? key;
  const id = String(requestId);
  const digest = hash(JSON.stringify(request ?? null, withSortedKeys), 1);
  const { receipts } = step.table;
  const earlier = digestFor(receipts, from, id) ?? digestFor(receipts, key, id);
  if (earlier === undefined) {
    carryOut();
    step.add({ type: 'receipt', from, id, digest });
  } else if (earlier !== digest) {
    throw new Refusal('id-reused', `The id ${quote(requestId)} has already been used for something else.`);
  }
}

export function withReceipt({ count, pages }: Receipts, { from, id, digest }: Receipt): Receipts {
  const isNewPage = count % RECEIPTS_ON_A_PAGE === 0;
  const full = isNewPage ? pages.slice(-FULL_PAGES_KEPT) : pages.slice(0, -1);
  const page = [isNewPage ? '' : pages.at(-1), startOfLine(from, id), digest].join('');
  return { count: count + 1, pages: appended(full, page) };
}

function digestFor({ pages }: Receipts, from: Receipt['from'], id: string): number | undefined {
  const start = startOfLine(from, id);
  const page = pages.findLast((text) => text.includes(start));
  return page === undefined ? undefined : Number.parseInt(page.slice(page.indexOf(start) + start.length), 10);
}

/** JSON has no line break of its own, so no id can pass for another line. */
function startOfLine(from: Receipt['from'], id: string): string {
  return `\n${JSON.stringify([from, id])}`;
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
