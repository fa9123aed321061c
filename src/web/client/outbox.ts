import { asRefusal, type Problem, randomText, secure, type Text } from '#base';
import type { Request, RequestId } from '#table';
import { recall, remember } from '#ui';
import { dropNotice, notify } from '../parts/index.ts';
import type { NewRequest } from './client.ts';

/** Requests that await an answer, in order. Each keeps its id, so sending it again is safe. */
export class Outbox {
  readonly #waiters = new Map<RequestId, (isAccepted: boolean) => void>();
  readonly #storedAs?: string;
  #requests: readonly Request[];
  /** What the last action was refused with. */
  #refusal?: Text;

  /** With a name to be stored under, they outlast a reload. */
  constructor(storedAs?: string) {
    this.#storedAs = storedAs;
    this.#requests = storedAs ? recall<Request[]>(storedAs, []) : [];
  }

  get requests(): readonly Request[] {
    return this.#requests;
  }

  add(newRequest: NewRequest): { request: Request; answer: Promise<boolean> } {
    const request = { ...newRequest, id: randomText(12, secure) };
    const last = this.#requests.at(-1);
    // A draft replaces the one before it, so a long time offline queues only one.
    if (request.type === 'draft' && last?.type === 'draft') this.settle(last.id, null);
    this.#change((requests) => [...requests, request]);
    return { request, answer: new Promise((resolve) => this.#waiters.set(request.id, resolve)) };
  }

  /** Takes an answer. A draft that merely missed its phase is not worth a word. */
  settle(id: RequestId, problem: Problem | null): void {
    const request = this.#requests.find((candidate) => candidate.id === id);
    if (!request) return;
    this.#change((requests) => requests.filter((other) => other.id !== id));
    const refusal = problem && asRefusal(problem);
    if (request.type === 'action') {
      if (this.#refusal) dropNotice(this.#refusal);
      this.#refusal = refusal?.text;
    }
    if (refusal && !(request.type === 'draft' && refusal.code === 'late')) notify(refusal.text, 'refusal');
    this.#waiters.get(id)?.(problem === null);
    this.#waiters.delete(id);
  }

  /** What is stored may hold another tab's requests too. */
  #change(change: (requests: readonly Request[]) => Request[]): void {
    this.#requests = change(this.#requests);
    if (!this.#storedAs) return;
    const stored = change(recall(this.#storedAs, []));
    remember(this.#storedAs, stored.length > 0 ? stored : null);
  }
}
