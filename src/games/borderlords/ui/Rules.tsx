import type { ReactNode } from 'react';
import { inWords } from '../../../base/catalogue/index.ts';
import { at } from '../../../base/lists.ts';
import type { RulesProps } from '../../../ui/room.ts';
import { type Options, rewardsFor } from '../rules/options.ts';
import { RESOURCES, TRIBES } from '../rules/pieces.ts';
import { worth } from '../rules/scoring.ts';
import { Crowd } from './board/Mat.tsx';
import { box } from './box/box.tsx';
import { Heap } from './pieces/Heap.tsx';
import { Banner, Chest, Crest, Cube } from './pieces/pieces.tsx';
import styles from './Rules.module.css';
import { nameOf, rulesFor } from './wording.ts';

export function Rules({ options, players }: RulesProps<Options>) {
  const rules = rulesFor(options, players);
  const gift = worth({ wine: 2, gold: 1 }, 'wine', options);
  return (
    <div className={styles.rules}>
      <div className={styles.picture}>
        {TRIBES.map((tribe) => (
          <Crest key={tribe} tribe={tribe} />
        ))}
      </div>
      <p>{rules.aim}</p>
      <Rule {...rules.place}>
        {RESOURCES.map((resource) => (
          <small key={resource} className={styles.resource}>
            <Cube resource={resource} />
            {nameOf(resource)}
          </small>
        ))}
      </Rule>
      <Rule {...rules.gather}>
        <Heap resource="wheat" count={8} className={styles.heap} />
        <Crowd seat={0} count={2} /> +4
        <Crowd seat={1} count={1} /> +2
      </Rule>
      <Rule {...rules.tribute} example={rules.gift(gift)}>
        <Cube resource="wine" />
        <Cube resource="wine" />
        <Cube resource="gold" />
        <Chest isOpen className={styles.small} />
        <Crest tribe="fox" className={styles.small} /> {gift}
      </Rule>
      <Rule {...rules.end}>
        <Crest tribe="bear" className={styles.small} />
        <Banner seat={0} points={at(rewardsFor(options, players), 0)} className={styles.small} />
      </Rule>
      <Rule {...rules.bell} />
      <small>{box.credit && inWords(box.credit)}</small>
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
