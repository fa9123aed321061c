import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { isSame } from '#base';

/** A list is sorted again once it has been left alone this long, and then no oftener. */
const CALM_MILLISECONDS = 4000;
const LOOK_MILLISECONDS = 500;
const TOUCHES = ['pointerdown', 'pointermove', 'pointerup', 'touchmove', 'keydown', 'scroll'];

/** Follows an order, but never while she is touching, pointing, scrolling or typing, nor behind a sheet. */
export function useSteadyOrder(wanted: readonly number[]): readonly number[] {
  const [order, setOrder] = useState(wanted);
  const stirredAt = useRef(Number.NEGATIVE_INFINITY);
  const look = useEffectEvent(() => {
    if (document.querySelector('button:active, dialog[open]')) return;
    if (isSame(order, wanted) || performance.now() - stirredAt.current < CALM_MILLISECONDS) return;
    stirredAt.current = performance.now();
    setOrder(wanted);
  });
  useEffect(() => {
    const listening = new AbortController();
    const stir = () => {
      stirredAt.current = performance.now();
    };
    for (const type of TOUCHES)
      addEventListener(type, stir, { capture: true, passive: true, signal: listening.signal });
    const timer = setInterval(look, LOOK_MILLISECONDS);
    return () => {
      listening.abort();
      clearInterval(timer);
    };
  }, []);
  return order;
}
