import { type RefObject, useEffect, useRef } from 'react';

/** When one screen replaces another, the focus that was lost with it goes to the new one. */
export function useFocusOnArrival<Target extends HTMLElement = HTMLDivElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => {
    if (document.activeElement === document.body) target.current?.focus({ preventScroll: true });
  }, []);
  return target;
}
