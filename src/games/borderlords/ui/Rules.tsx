import type { ReactNode } from 'react';
import { RESOURCES, TRIBES } from '../parts.ts';
import { Crowd } from './board/Mat.tsx';
import { box } from './box.tsx';
import { Heap } from './pieces/Heap.tsx';
import { Banner, Chest, Crest, Cube } from './pieces/pieces.tsx';
import styles from './Rules.module.css';
import { nameOf, RULES } from './wording.ts';

export function Rules() {
  return (
    <div className={styles.rules}>
      <div className={styles.picture}>
        {TRIBES.map((tribe) => (
          <Crest key={tribe} tribe={tribe} />
        ))}
      </div>
      <p>{RULES.aim}</p>
      <Rule {...RULES.place}>
        {RESOURCES.map((resource) => (
          <small key={resource} className={styles.resource}>
            <Cube resource={resource} />
            {nameOf(resource)}
          </small>
        ))}
      </Rule>
      <Rule {...RULES.gather}>
        <Heap resource="wheat" count={8} className={styles.heap} />
        <Crowd seat={0} count={2} /> +4
        <Crowd seat={1} count={1} /> +2
      </Rule>
      <Rule {...RULES.tribute}>
        <Cube resource="wine" />
        <Cube resource="wine" />
        <Cube resource="gold" />
        <Chest isOpen className={styles.small} />
        <Crest tribe="fox" className={styles.small} /> 5
      </Rule>
      <Rule {...RULES.end}>
        <Crest tribe="bear" className={styles.small} />
        <Banner seat={0} points={1} className={styles.small} />
      </Rule>
      <Rule {...RULES.bell} />
      <Rule {...RULES.options} />
      <small>{box.credit}</small>
    </div>
  );
}

function Rule({
  title,
  text,
  example,
  children,
}: {
  title: string;
  text: string;
  example?: string;
  children?: ReactNode;
}) {
  return (
    <section>
      <h3>{title}</h3>
      <p>{text}</p>
      {children && (
        <figure>
          <div className={styles.picture}>{children}</div>
          {example && <figcaption>{example}</figcaption>}
        </figure>
      )}
    </section>
  );
}
