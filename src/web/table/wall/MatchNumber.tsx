import { numberInHeat, useTable } from '../parts/index.ts';
import styles from './Matches.module.css';

/** The mark of the match on show. Whatever it stands in must name the match too. */
export function MatchNumber() {
  const { table } = useTable();
  return <span className={styles.number} data-number={numberInHeat(table, table.match)} aria-hidden="true" />;
}
