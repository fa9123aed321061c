import type { ReactNode } from 'react';
import { inWords } from '#base';
import { Button, classes, type Slide } from '#ui';
import { say } from './messages/index.ts';
import styles from './Slideshow.module.css';
import type { Position } from './slides.ts';

interface Props extends Position {
  readonly slides: readonly Slide[];
  readonly className?: string;
  /** Slides that turn by themselves beside other things would talk over them. */
  readonly isAnnounced: boolean;
  /** Stands between the arrows. */
  readonly children?: ReactNode;
  /** Without this, there are no arrows. */
  onPage?(index: number): void;
}

/** One slide, and how far through them all it is. */
export function Slideshow({ slides, index, part, className, isAnnounced, children, onPage }: Props) {
  const count = slides.length;
  const page = (by: number) => onPage?.((index + by + count) % count);
  return (
    <section className={classes(styles.show, className)} aria-label={say('slides')}>
      <div className={styles.progress} role="img" aria-label={say('step', { number: index + 1, count })}>
        {[...slides.keys()].map((each) => (
          <span key={each} aria-current={each === index}>
            <span style={{ scale: `${each === index ? part : Number(each < index)} 1` }} />
          </span>
        ))}
      </div>
      <div className={styles.stage} aria-hidden="true" inert>
        <div key={index} className={styles.picture}>
          {slides[index]?.picture}
        </div>
      </div>
      {/* Every caption takes up its room, so that nothing moves as they turn. */}
      <div className={styles.captions} aria-live={isAnnounced ? 'polite' : 'off'}>
        {[...slides.entries()].map(([each, { text }]) => (
          <p key={each} className={classes(each !== index && styles.waiting)}>
            {inWords(text)}
          </p>
        ))}
      </div>
      {onPage && (
        <div className={styles.pager}>
          <Button kind="quiet" icon="back" aria-label={say('previous')} onClick={() => page(-1)} />
          {children}
          <Button kind="quiet" icon="forward" aria-label={say('next')} onClick={() => page(1)} />
        </div>
      )}
    </section>
  );
}
