import { Suspense } from 'react';
import { inWords } from '#base';
import { type Box, classes, Icon } from '#ui';
import { scoreOf, twistOn } from '../../client/index.ts';
import { BoxArt, Note } from '../../parts/index.ts';
import { useRoom, useShell } from '../../shell/index.ts';
import styles from './Day.module.css';
import { pageOf } from './dares.ts';
import { say } from './messages/index.ts';
import type { Dailies } from './useDailies.ts';

interface Props {
  readonly date: string;
  readonly dailies: Dailies;
}

/** A day's challenges, `but` for one game's. Each comes as its game loads. */
export function Cards({ but, ...props }: Props & { readonly but?: string }) {
  const boxes = useShell().boxes.filter(({ id }) => id !== but);
  return (
    <ul className={styles.cards}>
      {boxes.map((box) => (
        <Suspense key={box.id} fallback={<li className={styles.coming} />}>
          <Card box={box} {...props} />
        </Suspense>
      ))}
    </ul>
  );
}

function Card({ box, date, dailies }: Props & { readonly box: Box }) {
  const { daily } = useRoom(box.id);
  if (!daily) return null;
  const challenge = { game: box.id, date };
  const twist = twistOn(daily, date);
  const result = dailies.resultOf(challenge);
  return (
    <li>
      <a className={styles.card} href={pageOf(challenge)}>
        <BoxArt box={box} className={styles.art} />
        <div>
          <h3>{box.title}</h3>
          <Note>{inWords(twist.title)}</Note>
        </div>
        <strong className={classes(styles.state, result && styles.done)}>
          <Icon name={result ? 'check' : 'play'} />
          {result
            ? say('card.score', { score: scoreOf(result.points) })
            : say(dailies.isBegun(challenge) ? 'card.resume' : 'card.play')}
        </strong>
      </a>
    </li>
  );
}
