import { hash } from '../engine/hash.ts';
import { quote } from '../engine/parse.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Key, personOf } from './state.ts';
import type { Step } from './step.ts';

export type RequestId = string | number;

/** Carries out a request once, however often it is sent. Its id may not be used for anything else. */
export function once(step: Step, key: Key, requestId: RequestId, request: unknown, carryOut: () => void): void {
  const from = personOf(step.table, key)?.id ?? key;
  const id = String(requestId);
  const digest = hash(JSON.stringify(request ?? null, withSortedKeys), 1);
  const earlier = step.table.receipts.find(
    (receipt) => receipt.id === id && (receipt.from === from || receipt.from === key),
  );
  if (!earlier) {
    carryOut();
    step.add({ type: 'receipt', from, id, digest });
  } else if (earlier.digest !== digest) {
    throw new Refusal('id-reused', `The id ${quote(requestId)} has already been used for something else.`);
  }
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
