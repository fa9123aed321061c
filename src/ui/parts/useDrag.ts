import { type MouseEvent, type PointerEvent, useCallback, useRef, useState } from 'react';

/** A finger wobbles: until it has gone this far, it is a tap. */
const SLACK_PIXELS = 8;

interface Grip {
  readonly pointer: number;
  readonly x: number;
  readonly y: number;
  isDragging: boolean;
}

/**
 * Lets buttons be dragged as well as tapped. Spread `handle(item)` on a button, keep its `onClick` for taps and keys,
 * and mark each place to drop with `data-drop="name"`. `onDrop` gets that name, or `null` for anywhere else.
 */
export function useDrag<Item>(onDrop: (item: Item, target: string | null) => void) {
  const grip = useRef<Grip | null>(null);
  const wasDragged = useRef(false);
  const [dragging, setDragging] = useState<{ readonly item: Item; readonly over: string | null } | null>(null);

  /** Answers whether a drag was under way. The piece goes home either way; a drop then moves it. */
  function release({ currentTarget, pointerId }: PointerEvent<HTMLElement>): boolean {
    if (grip.current?.pointer !== pointerId) return false;
    const { isDragging } = grip.current;
    grip.current = null;
    currentTarget.style.translate = '';
    currentTarget.style.zIndex = '';
    if (isDragging) setDragging(null);
    return isDragging;
  }

  /** Chrome takes a quick drag for a fling, and spends the next tap on stopping it. React's listeners can't prevent that. */
  const preventFlings = useCallback((element: HTMLElement | null) => {
    const prevent = (event: TouchEvent) => {
      if (grip.current?.isDragging && event.cancelable) event.preventDefault();
    };
    element?.addEventListener('touchmove', prevent, { passive: false });
    return () => element?.removeEventListener('touchmove', prevent);
  }, []);

  const handle = (item: Item) => ({
    ref: preventFlings,
    // Without this, the browser takes a finger's drag for a scroll and cancels it.
    style: { touchAction: 'none' } as const,
    onPointerDown(event: PointerEvent<HTMLElement>) {
      if (!event.isPrimary || event.button !== 0) return;
      grip.current = { pointer: event.pointerId, x: event.clientX, y: event.clientY, isDragging: false };
      wasDragged.current = false;
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent<HTMLElement>) {
      const held = grip.current;
      if (held?.pointer !== event.pointerId) return;
      const [across, down] = [event.clientX - held.x, event.clientY - held.y];
      held.isDragging ||= Math.hypot(across, down) > SLACK_PIXELS;
      if (!held.isDragging) return;
      event.currentTarget.style.translate = `${across}px ${down}px`;
      event.currentTarget.style.zIndex = '10';
      const over = targetUnder(event);
      setDragging((before) => (before?.over === over ? before : { item, over }));
    },
    onPointerUp(event: PointerEvent<HTMLElement>) {
      if (!release(event)) return;
      wasDragged.current = true;
      onDrop(item, targetUnder(event));
    },
    onPointerCancel: release,
    onLostPointerCapture: release,
    // A mouse ends its drag with a click, which is not a tap. A key's click has no `detail`.
    onClickCapture(event: MouseEvent) {
      if (wasDragged.current && event.detail > 0) event.stopPropagation();
      wasDragged.current = false;
    },
  });

  return { handle, dragging };
}

/** Asks the page each time and keeps no rectangles, because a banner or a rotation may have shifted the board. */
function targetUnder({ clientX, clientY, currentTarget }: PointerEvent<HTMLElement>): string | null {
  const under = document.elementsFromPoint(clientX, clientY).filter((element) => !currentTarget.contains(element));
  return under.map((element) => element.getAttribute('data-drop')).find((name) => name !== null) ?? null;
}
