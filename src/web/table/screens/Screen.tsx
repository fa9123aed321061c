import { type ReactNode, useEffect, useRef } from 'react';
import { Emblem } from '../../parts/index.ts';
import styles from './Screen.module.css';

/** The box that a game's screen fills. */
export function Screen({ children }: { children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a screen that has no controls
    <div ref={useFocusOnArrival()} className={styles.screen} tabIndex={0}>
      {children}
    </div>
  );
}

export function Cover({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div ref={useFocusOnArrival()} className={styles.cover} tabIndex={-1}>
      <Emblem />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** When one screen replaces another, the focus that was lost with it goes to the new one. */
function useFocusOnArrival() {
  const target = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body) target.current?.focus({ preventScroll: true });
  }, []);
  return target;
}
