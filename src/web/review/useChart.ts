import { useEffect, useRef, useState } from 'react';

/** Fills the element that takes this ref with a chart as wide as it is. Keep `draw` stable: a new one draws again. */
export function useChart(draw: (width: number) => Element) {
  const holder = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  useEffect(() => {
    if (width > 0) holder.current?.replaceChildren(draw(width));
  }, [draw, width]);
  return holder;
}
