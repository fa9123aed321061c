/** Routes live in the fragment, so that the app works from any static host and under any path. */
import { useSyncExternalStore } from 'react';

export interface Route {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoute(): Route {
  const [path = '', ...query] = useSyncExternalStore(subscribe, () => location.hash).split('?');
  return { path: path.split('/').slice(1).filter(Boolean), query: new URLSearchParams(query.join('?')) };
}

export function href(...path: readonly (string | number)[]): string {
  return `#/${path.join('/')}`;
}

export function go(link: string): void {
  location.assign(link);
}

/** For a page that only leads to another, so that Back does not land on it. */
export function goInstead(link: string): void {
  location.replace(link);
}

/** Where this page's app is, ending in a slash. */
export function appAddress(): string {
  return new URL('./', location.href).href;
}
