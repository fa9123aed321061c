/** Routes live in the fragment, so that the app works from any static host and under any path. */
import { useSyncExternalStore } from 'react';
import { trimLink } from '#base';

export interface Route {
  readonly path: readonly string[];
  readonly query: URLSearchParams;
}

function subscribe(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

export function useRoute(): Route {
  return routeOf(useSyncExternalStore(subscribe, () => location.hash));
}

/** A link is often opened with some of its sentence stuck to the end. */
export function routeOf(fragment: string): Route {
  const [path = '', ...rest] = fragment.split('?');
  const query = [...new URLSearchParams(rest.join('?'))].map(([key, value], index, { length }) => [
    key,
    index === length - 1 ? trimLink(value) : value,
  ]);
  return { path: trimLink(unescaped(path)).split('/').slice(1).filter(Boolean), query: new URLSearchParams(query) };
}

function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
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
