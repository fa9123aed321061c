import type { ReactNode } from 'react';
import { percent } from '#lab';
import styles from './Lab.module.css';

export function Progress({ label, fraction, children }: { label: string; fraction: number; children?: ReactNode }) {
  return (
    <div className={styles.progress}>
      <label className={styles.progressLabel}>
        {label} {percent(fraction, 0)}
        <progress value={fraction} />
      </label>
      {children}
    </div>
  );
}
