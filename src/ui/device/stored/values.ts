/** Small values, kept as JSON in local storage. */
import { useCallback, useMemo, useState, useSyncExternalStore } from 'react';
import { Unsaved } from './unsaved.ts';

const unsaved = new Unsaved<string | null>();
/** A tab gets no `storage` event for its own writes. */
const ownChanges = new EventTarget();

const prefixed = (name: string) => `paravent.${name}`;

function read(name: string): string | null {
  if (unsaved.has(name)) return unsaved.get(name) ?? null;
  try {
    return localStorage.getItem(prefixed(name));
  } catch {
    return null;
  }
}

function parsed<Value>(text: string | null, otherwise: Value): Value {
  try {
    return JSON.parse(text ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function recall<Value>(name: string, otherwise: Value): Value {
  return parsed(read(name), otherwise);
}

/** `null` forgets. */
export function remember(name: string, value: unknown): void {
  const text = value === null ? null : JSON.stringify(value);
  try {
    if (text === null) localStorage.removeItem(prefixed(name));
    else localStorage.setItem(prefixed(name), text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
  ownChanges.dispatchEvent(new Event(name));
}

export function isSaved(name: string): boolean {
  return !unsaved.has(name);
}

/** Hears of changes made in any tab. Answers the way to stop. */
export function watch(name: string, onChange: (isElsewhere: boolean) => void): () => void {
  const stopped = new AbortController();
  const { signal } = stopped;
  ownChanges.addEventListener(name, () => onChange(false), { signal });
  addEventListener('storage', ({ key }) => key === prefixed(name) && onChange(true), { signal });
  return () => stopped.abort();
}

/** State that outlasts a reload, and is the same in every tab. As with `useState`, only the first `otherwise` counts. */
export function useStored<Value>(name: string, otherwise: Value): [Value, (value: Value) => void] {
  const [usual] = useState(otherwise);
  const subscribe = useCallback((onChange: () => void) => watch(name, onChange), [name]);
  const text = useSyncExternalStore(subscribe, () => read(name));
  const value = useMemo(() => parsed(text, usual), [text, usual]);
  return [value, useCallback((next) => remember(name, next), [name])];
}
