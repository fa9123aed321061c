import { Cutout, Tracing } from '../pieces/Cutout.tsx';
import styles from '../pieces/theme.module.css';

const GRID = 'M0 0h400v400H0ZM100 0v400M200 0v400M300 0v400M0 100h400M0 200h400M0 300h400';

const ON_CARD = [
  ['A', 0, 0],
  ['C', 200, 100],
  ['E', 0, 200],
  ['B', 100, 300],
  ['D', 300, 300],
  ['F', 300, 0],
] as const;

/** A card, and its copy half built on a cutting mat. */
export function Cover() {
  const pieces = (count: number) =>
    ON_CARD.map(([piece, x, y], index) => (
      <g key={piece} transform={`translate(${x + 5} ${y + 5}) scale(0.9)`}>
        {index < count ? <Cutout piece={piece} /> : <Tracing piece={piece} />}
      </g>
    ));
  return (
    <svg viewBox="0 0 800 500" className={styles.theme} style={{ display: 'block' }} aria-hidden="true">
      <g transform="translate(415 52) rotate(5) scale(0.88)" color="var(--mat-ink)">
        <rect x="-24" y="-70" width="470" height="500" rx="18" fill="var(--cast)" />
        <rect x="-30" y="-80" width="470" height="502" rx="18" fill="var(--mat)" />
        <path d={GRID} fill="none" stroke="var(--mat-line)" strokeWidth="3" />
        {pieces(4)}
      </g>
      <g transform="translate(42 104) rotate(-8) scale(0.72)">
        <path d="M-12-14h440v446H-12Z" fill="var(--cast)" />
        <path d="M-20-26h440v446H-20Z" fill="var(--card)" />
        <path d={GRID} fill="none" stroke="var(--card-line)" strokeWidth="3" />
        <path d="m120-62 160 8-7 16 5 14-8 30-156-8 7-18-4-20Z" fill="var(--tape)" />
        {pieces(6)}
      </g>
      <g transform="translate(300 355) rotate(-14) scale(1.35)">
        <Cutout piece="D" />
      </g>
    </svg>
  );
}
