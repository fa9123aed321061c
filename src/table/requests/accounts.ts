import { hash, hasShare, quote, Refusal } from '#base';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { type Key, NO_ACCOUNT, personOf, type Sender } from '../state/index.ts';

export type RequestId = string | number;

interface Asked {
  /** With one, the request is carried out once, however often it is sent. It may not be used for anything else. */
  readonly id?: RequestId;
  readonly content?: unknown;
}

/** Carries out a request, and charges it to its sender. */
export function account(step: Step, key: Key, { id, content }: Asked, carryOut: () => unknown): number | undefined {
  const { accounts } = step.table;
  const isOwner = key === step.table.owner;
  const from = personOf(step.table, key)?.id ?? key;
  const accountOf = (sender: Sender) => accounts.bySender.get(sender) ?? NO_ACCOUNT;
  const asked = id === undefined ? undefined : { id: String(id), digest: digestOf(content) };
  const receiptOf = (sender: Sender) => accountOf(sender).receipts.findLast((receipt) => receipt.id === asked?.id);

  const earlier = asked && (receiptOf(from) ?? receiptOf(key));
  if (earlier) {
    if (earlier.digest === asked.digest) return earlier.reply;
    throw new Refusal('id-reused', message('request.idReused', { id: quote(id) }));
  }
  const entriesBefore = step.entries.length;
  const answer = carryOut();
  const reply = typeof answer === 'number' ? answer : undefined;
  if (!asked && step.entries.length === entriesBefore) return reply;
  // Whatever anybody has spent, a game can be ended; and whatever the others have, the owner can start another.
  const isAnEnding = step.entries.some(({ type }) => type === 'finished');
  const own = accountOf(from).requests;
  if (!isAnEnding && !hasShare(own, isOwner ? own : accounts.requests, step.config.limits.requests)) {
    throw new Refusal('too-many-steps', message('request.tooMany'));
  }
  step.add({ type: 'request', from, ...(asked && { receipt: reply === undefined ? asked : { ...asked, reply } }) });
  return reply;
}

function digestOf(content: unknown): number {
  return hash(JSON.stringify(content ?? null, withSortedKeys), 1);
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)));
}
