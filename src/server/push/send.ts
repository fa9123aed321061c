/** One request to a push service. The library would post to any address, for as long as it took, so it only builds the request. */
import { generateRequestDetails } from 'web-push';
import type { Notice, Time } from '#table';
import { sha256 } from '../common/index.ts';
import type { Claimed } from '../store/index.ts';

/** Short enough for a server that is closing to wait for. */
const PATIENCE_MILLISECONDS = 5000;
const LONGEST_TOPIC = 32;

export type Delivery =
  /** After `gone`, the browser has no such subscription. After `refused`, the same request would be refused again. */
  | { readonly outcome: 'sent' | 'gone' | 'refused'; readonly status: number }
  | { readonly outcome: 'busy'; readonly status?: number; readonly notBefore?: number };

/** The service keeps it for a phone that is off, until it `expires` or the table's next notice takes its place. */
export async function send(notice: Notice, to: Claimed, expires: number, time: Time): Promise<Delivery> {
  const { endpoint, p256dh, auth } = to;
  const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(notice), {
    vapidDetails: { subject: to.contact, publicKey: to.public_key, privateKey: to.private_key },
    TTL: Math.max(0, Math.floor((expires - time.now()) / 1000)),
    // The service reads this, and a table's id is enough to watch it.
    topic: sha256(notice.table).slice(0, LONGEST_TOPIC),
  });
  const impatience = new AbortController();
  const cancel = time.after(PATIENCE_MILLISECONDS, () => impatience.abort());
  const request = {
    method: 'POST',
    headers,
    body: new Uint8Array(body),
    redirect: 'manual',
    signal: impatience.signal,
  } as const;
  const response = await fetch(endpoint, request).catch(() => null);
  cancel();
  if (!response) return { outcome: 'busy' };
  await response.body?.cancel().catch(() => {});

  const { ok, status } = response;
  if (ok) return { outcome: 'sent', status };
  if (status === 404 || status === 410) return { outcome: 'gone', status };
  if (status !== 408 && status !== 429 && status < 500) return { outcome: 'refused', status };
  return { outcome: 'busy', status, notBefore: readRetryAfter(response.headers.get('retry-after') ?? '', time.now()) };
}

/** It is a number of seconds, or a date. */
function readRetryAfter(header: string, now: number): number | undefined {
  return /^\d+$/.test(header) ? now + Number(header) * 1000 : Date.parse(header) || undefined;
}
