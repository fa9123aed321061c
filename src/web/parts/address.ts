/** The address to share. A link made from this page's own would be no use to a phone, if the page is on localhost. */
import { useSyncExternalStore } from 'react';
import { recall, remember } from '#ui';
import { appAddress, Store, serverInfo, useLoaded } from '../shell/index.ts';

const ONLY_THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const chosenAddress = new Store(recall('address', ''));

/** For a machine that is on several networks. */
export function chooseAddress(address: string): void {
  chosenAddress.set(address);
  remember('address', address);
}

/** Where other devices can reach the app, and the one to show them. Each ends in a slash. */
export function useAddresses(): { address: string; addresses: string[] } {
  const offered = useLoaded(serverInfo)?.addresses ?? [];
  const chosen = useSyncExternalStore(chosenAddress.subscribe, chosenAddress.get);
  const isOwnUseless = ONLY_THIS_MACHINE.test(location.hostname) && offered.length > 0;
  const addresses = [...new Set(isOwnUseless ? offered : [appAddress(), ...offered])];
  return { addresses, address: addresses.includes(chosen) ? chosen : (addresses[0] ?? appAddress()) };
}
