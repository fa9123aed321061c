import { type ReactNode, useLayoutEffect, useRef } from 'react';
import { classes } from '#ui';
import styles from './ShrinkToFit.module.css';

const STEP = 0.04;
const SMALLEST = 0.3;

/** Nobody scrolls a TV. This lays its content out wider and draws it smaller, until all of it is in the box. */
export function ShrinkToFit({ className, children }: { className?: string; children: ReactNode }) {
  const box = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, inner] = [box.current, content.current];
    if (!outer || !inner) return;
    function shrink(): void {
      for (let scale = 1; outer && inner && scale >= SMALLEST; scale -= STEP) {
        inner.style.setProperty('--scale', String(scale));
        if (inner.offsetHeight * scale <= outer.clientHeight) return;
      }
    }
    // An observer may not resize what it watches in the same frame.
    const observer = new ResizeObserver(() => requestAnimationFrame(shrink));
    observer.observe(outer);
    observer.observe(inner);
    shrink();
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={box} className={classes(styles.box, className)}>
      <div ref={content} className={styles.content}>
        {children}
      </div>
    </div>
  );
}
