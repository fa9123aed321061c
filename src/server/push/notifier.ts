import { generateVAPIDKeys } from 'web-push';
import { Refusal } from '#base';
import { callFor, type Key, mayBeCalled, type TableState, type Time } from '#table';
import { message } from '../messages/index.ts';
import type { Claimed, Progress, Subscriptions } from '../store/index.ts';
import type { Tables } from '../tables/index.ts';
import { noticeOf } from './notice.ts';
import { type Delivery, send } from './send.ts';
import type { PushServices } from './services.ts';
import type { Subscription } from './subscription.ts';

const ROUND_MILLISECONDS = 1000;
const MOST_AT_ONCE = 200;
/** Well beyond the time that a request is given, so that only a dead process's claim runs out. */
const CLAIM_MILLISECONDS = 60_000;
const FIRST_REST_MILLISECONDS = 15_000;
const LONGEST_REST_MILLISECONDS = 3_600_000;
const LONGEST_ASKED_REST_MILLISECONDS = 86_400_000;

interface NotifierDeps {
  readonly subscriptions: Subscriptions;
  readonly tables: Tables;
  readonly services: PushServices;
  readonly time: Time;
  /** Hears how each request went. `service` is a host's name. */
  note(delivery: Delivery, service: string): void;
  report(error: unknown, table?: string): void;
}

/**
 * Sends one notice a turn, and one reminder. What is due is worked out from the table, and what has been sent is in the store,
 * so any process may do it, before or after a restart. No move waits for any of this.
 */
export class Notifier {
  readonly #deps: NotifierDeps;
  readonly #underWay = new Set<Promise<void>>();
  #round?: Promise<void>;
  #cancel?: () => void;
  #isStopped = false;

  constructor(deps: NotifierDeps) {
    this.#deps = deps;
  }

  /** What a browser subscribes with. */
  publicKey(): Promise<string> {
    return this.#deps.subscriptions.publicKey(() => {
      const { publicKey, privateKey } = generateVAPIDKeys();
      return { public_key: publicKey, private_key: privateKey };
    });
  }

  /** `site` is this server's public name. Services ask for somebody to write to, and Apple's checks the form. */
  async subscribe(id: string, table: TableState, device: Key, given: Subscription, site: string): Promise<void> {
    const { subscriptions, services, time } = this.#deps;
    const { endpoint, keys, language, timeZone = null } = given;
    if (!mayBeCalled(table, device)) throw new Refusal('not-now', message('push.notSlow'));
    if (!services.has(endpoint)) throw new Refusal('unknown-service', message('push.unknownService'));
    await subscriptions.add({
      table_id: id,
      endpoint,
      device,
      ...keys,
      public_key: await this.publicKey(),
      contact: `mailto:webmaster@${site}`,
      language,
      time_zone: timeZone,
      made_at: time.now(),
    });
  }

  start(): void {
    const { time, report } = this.#deps;
    this.#round = this.#takeOnDue()
      .catch(report)
      .then(() => {
        if (!this.#isStopped) this.#cancel = time.after(ROUND_MILLISECONDS, () => this.start());
      });
  }

  /** Resolves when all that has been sent is known to have been. */
  async stop(): Promise<void> {
    this.#isStopped = true;
    this.#cancel?.();
    await this.#round;
    await Promise.all(this.#underWay);
  }

  /** A round does not wait for its requests, so a service that is silent holds up no other. */
  async #takeOnDue(): Promise<void> {
    const { subscriptions, time, report } = this.#deps;
    const now = time.now();
    for (const claimed of await subscriptions.claimDue(
      now,
      now + CLAIM_MILLISECONDS,
      MOST_AT_ONCE - this.#underWay.size,
    )) {
      const work = this.#seeTo(claimed)
        .catch((error) => {
          report(error, claimed.table_id);
          return restFor(claimed, time.now());
        })
        .then((progress) => (progress ? subscriptions.release(claimed, progress) : subscriptions.remove(claimed)))
        .catch(report)
        .finally(() => this.#underWay.delete(work));
      this.#underWay.add(work);
    }
  }

  /** Answers `null` for a subscription that is of no more use. */
  async #seeTo(claimed: Claimed): Promise<Progress | null> {
    const { tables, services, time, note } = this.#deps;
    const hosted = await tables.load(claimed.table_id);
    const isThere = await tables.sync(hosted);
    const { table } = hosted.live;
    // A backup, or an earlier setting, may have brought an address that is not allowed now.
    if (!isThere || !mayBeCalled(table, claimed.device) || !services.has(claimed.endpoint)) return null;

    const now = time.now();
    const call = callFor(table, claimed.device);
    if (!call || call.phase === claimed.reminded || now >= call.deadline) return { due_at: null };
    const { phase, noticeAt, reminderAt, deadline } = call;
    const dueAt = Math.min(phase === claimed.told ? reminderAt : (noticeAt ?? reminderAt), reminderAt);
    if (now < dueAt) return { due_at: Math.ceil(dueAt) };

    const kind = now < reminderAt ? 'turn' : 'reminder';
    const delivery = await send(noticeOf(kind, call, claimed, now), claimed, deadline, time);
    note(delivery, new URL(claimed.endpoint).host);
    if (delivery.outcome === 'gone') return null;
    if (delivery.outcome === 'busy') return restFor(claimed, time.now(), delivery.notBefore);
    return kind === 'turn' ? { told: phase, due_at: Math.ceil(reminderAt) } : { reminded: phase, due_at: null };
  }
}

/** Twice as long after each failure, or for as long as the service asks. */
function restFor({ failures }: Claimed, now: number, notBefore = now): Progress {
  const usual = Math.min(FIRST_REST_MILLISECONDS * 2 ** failures, LONGEST_REST_MILLISECONDS);
  const until = Math.ceil(now + Math.max(usual, Math.min(notBefore - now, LONGEST_ASKED_REST_MILLISECONDS)));
  return { due_at: until, held_until: until, failures: failures + 1 };
}
