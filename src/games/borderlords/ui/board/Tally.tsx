import { PlayerName } from '#ui';
import styles from './Tally.module.css';

/** One running number for each seat. */
export function Tally({
  label,
  names,
  counts,
}: {
  label: string;
  names: readonly string[];
  counts: readonly number[];
}) {
  return (
    <ul aria-label={label} className={styles.tally}>
      {[...counts.entries()].map(([seat, count]) => (
        <li key={seat}>
          <PlayerName seat={seat} names={names} /> <b key={count}>{count}</b>
        </li>
      ))}
    </ul>
  );
}
