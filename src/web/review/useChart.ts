import { useEffect, useRef, useState } from 'react';
import { useReader } from '#ui';

/** Fills the element that takes this ref with a chart as wide as it is. Keep `draw` stable: a new one draws again. */
export function useChart(draw: (width: number) => Element) {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  const reader = useReader();
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a chart's words are its reader's
  useEffect(() => {
    if (width > 0) holder.current?.replaceChildren(draw(width));
  }, [draw, width, reader]);
  return holder;
}
