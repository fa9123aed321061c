import styles from './raft.module.css';

export interface Crate {
  readonly seat: number;
  /** `null` while it is a secret. */
  readonly weight: number | null;
}

/** The raft, with the crates that have been loaded. */
export function River({ crates, isSunk = false }: { crates: readonly Crate[]; isSunk?: boolean }) {
  return (
    <svg className={styles.river} viewBox="0 0 160 100" aria-hidden="true">
      <g className={isSunk ? styles.sunk : styles.afloat}>
        {crates.map(({ seat, weight }, place) => (
          <g key={seat} transform={`translate(${44 + 25 * (place % 3)} ${place < 3 ? 38 : 15})`}>
            <rect width="22" height="22" rx="2" fill={`var(--seat-${seat})`} />
            <text x="11" y="16">
              {weight ?? '?'}
            </text>
          </g>
        ))}
        {[38, 52, 66, 80, 94, 108, 122].map((x) => (
          <circle key={x} className={styles.log} cx={x} cy="67" r="6.5" />
        ))}
      </g>
      <path className={styles.water} d={`M0 70${'q10 -5 20 0t20 0'.repeat(4)}V100H0z`} />
    </svg>
  );
}
