import { useEffect, useState } from 'react';
import { reader } from '#base';
import { recall, remember, useStored } from '#ui';
import { visitTo } from '../../device/index.ts';
import { notifyFailure } from '../../parts/index.ts';
import { api, tablePath, useIsVisible } from '../../shell/index.ts';
import { currentSubscription, obstacleHere, subscribe } from './browser.ts';

/** What has become of notices at one table. `lost` is when the server no longer has the subscription. */
interface Wish {
  readonly state: 'on' | 'lost' | 'declined';
  readonly endpoint?: string;
}

type Wishes = Readonly<Record<string, Wish>>;

const wishes = () => recall<Wishes>('notices', {});

function note(id: string, wish: Wish): void {
  const kept = Object.entries(wishes()).filter(([table]) => visitTo(table));
  remember('notices', { ...Object.fromEntries(kept), [id]: wish });
}

function call<Reply>(id: string, method?: 'PUT' | 'DELETE', body?: unknown): Promise<Reply> {
  return api(`${tablePath(id)}/notices`, { method, body, token: visitTo(id)?.token });
}

const askServer = (id: string) => call<{ key: string; endpoints: string[] }>(id);

async function tellServer(id: string, subscription: PushSubscription): Promise<void> {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  await call(id, 'PUT', { ...subscription.toJSON(), language: reader().locale, timeZone });
  note(id, { state: 'on', endpoint: subscription.endpoint });
}

/** The server forgets a subscription that has stopped working. One that it has is told of any new language or zone. */
async function check(id: string): Promise<void> {
  const before = wishes()[id];
  if (before?.state !== 'on') return;
  const [{ endpoints }, subscription] = await Promise.all([askServer(id), currentSubscription()]);
  if (wishes()[id]?.state !== 'on') return;
  if (subscription && endpoints.includes(subscription.endpoint)) await tellServer(id, subscription);
  else note(id, { ...before, state: 'lost' });
}

async function turnOn(id: string): Promise<void> {
  // Safari asks only straight from a tap, so nothing may be awaited first.
  if ((await Notification.requestPermission()) !== 'granted') return;
  const before = wishes()[id];
  const subscription = await subscribe(
    (await askServer(id)).key,
    before?.state === 'lost' ? before.endpoint : undefined,
  );
  await tellServer(id, subscription);
  // A new subscription has ended the one that other tables had.
  for (const [other, { state, endpoint }] of Object.entries(wishes())) {
    if (state !== 'declined' && endpoint !== subscription.endpoint)
      await tellServer(other, subscription).catch(() => {});
  }
}

async function turnOff(id: string): Promise<void> {
  const endpoint = wishes()[id]?.endpoint;
  if (endpoint) await call(id, 'DELETE', { endpoint });
  note(id, { state: 'declined' });
}

/** Nothing here asks the browser for anything until `turnOn` is called. */
export function useNotices(id: string) {
  const [stored] = useStored<Wishes>('notices', {});
  const [isBusy, setBusy] = useState(false);
  // Somebody who comes back from their settings may have changed their answer.
  const isVisible = useIsVisible();
  const obstacle = obstacleHere();
  const { locale } = reader();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the server must hear of a new language
  useEffect(() => {
    // Offline, all stays as it was last known.
    if (isVisible && !obstacle) check(id).catch(() => {});
  }, [id, isVisible, obstacle, locale]);

  const doing = (work: (id: string) => Promise<void>) => async () => {
    setBusy(true);
    await work(id).catch(notifyFailure);
    setBusy(false);
  };
  return { state: stored[id]?.state, obstacle, isBusy, turnOn: doing(turnOn), turnOff: doing(turnOff) };
}
