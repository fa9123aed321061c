/** This browser's side of Web Push. It has one subscription, which all of its tables share. */
import { fromBase64url } from '@exodus/bytes/base64.js';
import { Refusal } from '#base';
import { message } from './messages/index.ts';

/** Why this browser can be sent no notice, as it stands. */
export type Obstacle = 'insecure' | 'uninstalled' | 'unsupported' | 'denied';

/** The worker has the whole app to fetch first, and a push service that can't be reached may never say so. */
const PATIENCE_MILLISECONDS = 60_000;

export function obstacleHere(): Obstacle | null {
  if (!isSecureContext) return 'insecure';
  if ('PushManager' in window && 'Notification' in window && navigator.serviceWorker) {
    return Notification.permission === 'denied' ? 'denied' : null;
  }
  // Only Apple's browsers have this.
  return 'standalone' in navigator && !navigator.standalone ? 'uninstalled' : 'unsupported';
}

export async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/** The one that it has, unless that is under another `key`, or its address is `dead`: a browser may not know that. */
export function subscribe(key: string, dead?: string): Promise<PushSubscription> {
  const applicationServerKey = fromBase64url(key);
  async function ask(): Promise<PushSubscription> {
    await navigator.serviceWorker.register('sw.js');
    const { pushManager } = await navigator.serviceWorker.ready;
    const old = await pushManager.getSubscription();
    const oldKey = new Uint8Array(old?.options.applicationServerKey ?? new ArrayBuffer(0));
    if (old && (old.endpoint === dead || oldKey.join() !== applicationServerKey.join())) await old.unsubscribe();
    return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  }
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Refusal('no-push', message('failed')));
    setTimeout(fail, PATIENCE_MILLISECONDS);
    ask().then(resolve, fail);
  });
}
