import type { ReactNode } from 'react';
import { allOf, at, inWords } from '#base';
import type { RulesProps } from '#ui';
import { nameOf } from '../rules/names.ts';
import { type Options, placesFor, tribesIn } from '../rules/options.ts';
import { RESOURCES } from '../rules/pieces.ts';
import { worth } from '../rules/scoring.ts';
import { Crowd } from './board/Mat.tsx';
import { say } from './messages/index.ts';
import { Heap } from './pieces/Heap.tsx';
import { Banner, Chest, Crest, Cube } from './pieces/pieces.tsx';
import styles from './Rules.module.css';

export function Rules({ options, players }: RulesProps<Options>) {
  const { rounds, supply, meeples, favouredValue, seconds, tribes, supplyDice, leftoversStay, openTribute } = options;
  const rewards = placesFor(options, players);
  const [first, all] = [at(rewards, 0), allOf(rewards.map(String))];
  const gift = worth({ wine: 2, gold: 1 }, 'wine', options);
  return (
    <div className={styles.rules}>
      <div className={styles.picture}>
        {tribesIn(options).map((tribe) => (
          <Crest key={tribe} tribe={tribe} />
        ))}
      </div>
      <p>{say('rules.aim', { rounds, tribes })}</p>
      <Rule title={say('rules.placeTitle')} text={say('rules.place', { supply, meeples, supplyDice })}>
        {RESOURCES.map((resource) => (
          <small key={resource} className={styles.resource}>
            <Cube resource={resource} />
            {inWords(nameOf(resource))}
          </small>
        ))}
      </Rule>
      <Rule
        title={say('rules.gatherTitle')}
        text={say('rules.gather', { leftoversStay })}
        example={say('rules.gatherExample', { leftoversStay })}
      >
        <Heap resource="wheat" count={8} className={styles.heap} />
        <Crowd seat={0} count={2} /> +4
        <Crowd seat={1} count={1} /> +2
      </Rule>
      <Rule
        title={say('rules.tributeTitle')}
        text={say('rules.tribute', { favouredValue, openTribute })}
        example={say('rules.tributeExample', { value: gift })}
      >
        <Cube resource="wine" />
        <Cube resource="wine" />
        <Cube resource="gold" />
        <Chest isOpen className={styles.small} />
        <Crest tribe="wolf" className={styles.small} /> {gift}
      </Rule>
      <Rule
        title={say('rules.endTitle')}
        text={say(rewards.length === 1 ? 'rules.oneReward' : 'rules.rankedRewards', { first, all })}
      >
        <Crest tribe="elk" className={styles.small} />
        <Banner seat={0} points={first} className={styles.small} />
      </Rule>
      <Rule
        title={seconds === null ? say('rules.noClockTitle') : say('rules.bellTitle', { seconds })}
        text={say('rules.bell')}
      />
      <small>{say('rules.credit')}</small>
    </div>
  );
}

function Rule(props: { title: string; text: string; example?: string; children?: ReactNode }) {
  const { title, text, example, children } = props;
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
