/** The address to share. A link made from this page's own would be no use to a phone, if the page is on localhost. */
import { useSyncExternalStore } from 'react';
import { recall, remember } from '#ui';
import { appAddress, Store, serverInfo } from '../shell/index.ts';
import { addressesIn, afterAnswer, type Reach, UNKNOWN_REACH } from './reach.ts';

const SHARE_CHECK_MILLISECONDS = 3000;

const reach = new Store(UNKNOWN_REACH);
const chosenAddress = new Store<string | null>(null);
let watchers = 0;
let isAsking = false;
let nextCheck: ReturnType<typeof setTimeout> | undefined;

/** Asks the server now. A public link comes and goes, so if there is one, it goes on asking while any screen watches. */
export async function checkReach(): Promise<void> {
  if (isAsking || watchers === 0) return;
  clearTimeout(nextCheck);
  isAsking = true;
  const info = await serverInfo();
  isAsking = false;
  const after = afterAnswer(reach.get(), info, appAddress());
  if (JSON.stringify(after) !== JSON.stringify(reach.get())) reach.set(after);
  if (after.share) nextCheck = setTimeout(checkReach, SHARE_CHECK_MILLISECONDS);
}

function watchReach(onChange: () => void): () => void {
  const unsubscribe = reach.subscribe(onChange);
  watchers++;
  checkReach();
  return () => {
    unsubscribe();
    watchers--;
  };
}

/** The same object until something changes. */
export function useReach(): Reach {
  return useSyncExternalStore(watchReach, reach.get);
}

/** For a machine that is on several networks. */
export function chooseAddress(address: string): void {
  chosenAddress.set(address);
  remember('address', address);
}

/** Where other devices can reach the app, and the one to show them. Each ends in a slash. */
export function useAddresses(): { address: string; addresses: string[] } {
  const known = useReach();
  const addresses = addressesIn(known, appAddress());
  // A public link comes before the choice of some other evening.
  const wishes = [useSyncExternalStore(chosenAddress.subscribe, chosenAddress.get), known.share?.link];
  const wished = [...wishes, recall('address', '')].find((wish) => wish && addresses.includes(wish));
  return { addresses, address: wished ?? addresses[0] ?? appAddress() };
}
