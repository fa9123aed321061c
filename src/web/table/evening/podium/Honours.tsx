import type { CSSProperties } from 'react';
import { inWords } from '#base';
import { say } from '../messages/index.ts';
import styles from './Honours.module.css';
import type { Superlative } from './useHonours.ts';

export function Honours({ honours }: { honours: readonly Superlative[] }) {
  if (honours.length === 0) return null;
  return (
    <ul className={styles.honours} aria-label={say('honours.title')}>
      {honours.map(({ id, game, title, figure, names }, index) => (
        <li key={id} style={{ '--order': index } as CSSProperties}>
          <h3>{inWords(title)}</h3>
          {names.map((name) => (
            <bdi key={name} translate="no">
              {name}
            </bdi>
          ))}
          <p>
            {inWords(figure)} · {game}
          </p>
        </li>
      ))}
    </ul>
  );
}
