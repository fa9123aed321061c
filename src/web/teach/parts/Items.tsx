import type { ReactNode } from 'react';
import { Note } from '../../parts/index.ts';
import styles from './Items.module.css';

export function Items({ children }: { children: ReactNode }) {
  return <ul className={styles.items}>{children}</ul>;
}

/** One line of a list, with what can be done about it. */
export function Item({ title, note, children }: { title: string; note: string; children: ReactNode }) {
  return (
    <li>
      <div className={styles.words}>
        <strong>{title}</strong>
        <Note>{note}</Note>
      </div>
      <div className={styles.actions}>{children}</div>
    </li>
  );
}
