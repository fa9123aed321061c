import type { CSSProperties, ReactNode } from 'react';
import { allOf, inWords, range } from '#base';
import type { Seat } from '#engine';
import { classes } from '#ui';
import { EMBLEMS } from '../../art/emblems.ts';
import { nameOf, termFor } from '../../rules/names.ts';
import { type Counts, RESOURCES, type Resource } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { say } from '../messages/index.ts';
import { Heap } from '../pieces/Heap.tsx';
import { Crest, Cube, Meeple } from '../pieces/pieces.tsx';
import styles from './Mat.module.css';
import { tribesFavouring } from './selectors.ts';

/** The six plots, each of which `children` draws. */
export function Mat({ className, children }: { className?: string; children(resource: Resource): ReactNode }) {
  return (
    <ul aria-label={say('board.mat')} className={classes(styles.mat, className)}>
      {RESOURCES.map((resource) => (
        <li key={resource} className={styles.plot} style={{ '--land': EMBLEMS[resource].lit } as CSSProperties}>
          {children(resource)}
        </li>
      ))}
    </ul>
  );
}

interface PileProps {
  readonly resource: Resource;
  readonly mat: Counts;
  /** How many are shown, where some are still to come. */
  readonly count?: number;
  readonly kept?: number;
  /** Stands beside the heap. */
  readonly children?: ReactNode;
}

export function Pile({ resource, mat, count = mat[resource], kept, children }: PileProps) {
  return (
    <>
      <p className={styles.title}>
        <Cube resource={resource} />
        <span>{inWords(nameOf(resource))}</span> <b>{count}</b>
      </p>
      <div className={styles.ground}>
        <div className={styles.heap}>
          <Heap {...{ resource, count, kept }} most={Math.max(...Object.values(mat))} />
        </div>
        {children}
      </div>
    </>
  );
}

/** The shields of the tribes that favour a resource. */
export function FavouredBy({ view, resource, className }: { view: View; resource: Resource; className?: string }) {
  const tribes = tribesFavouring(view, resource);
  return (
    <span className={classes(styles.favouredBy, className)}>
      {tribes.map((tribe) => (
        <Crest key={tribe} tribe={tribe} />
      ))}
      <span className="visually-hidden">
        {tribes.length > 0 && say('board.favouredBy', { tribes: allOf(tribes.map(termFor)) })}
      </span>
    </span>
  );
}

/** The strip at the foot of a plot. */
export function PlotFoot({ className, children }: { className?: string; children?: ReactNode }) {
  return <div className={classes(styles.plotFoot, className)}>{children}</div>;
}

/** One seat's meeples, shoulder to shoulder when there is little room. */
export function Crowd({ seat, count }: { seat: Seat; count: number }) {
  return (
    <span className={styles.crowd}>
      {range(count).map((index) => (
        <span key={index}>
          <Meeple seat={seat} />
        </span>
      ))}
    </span>
  );
}
