import { range } from '#base';
import { seatColour } from '#ui';
import styles from './Confetti.module.css';

const SCRAPS = 48;

/** Steps of an irrational size scatter evenly, and the same way each time. */
export const scatter = (scrap: number, step: number) => (scrap * step) % 1;

/** Scraps of paper that fall over the screen, once. */
export function Confetti() {
  return (
    <div className={styles.confetti} aria-hidden="true">
      {range(SCRAPS).map((scrap) => (
        <span
          key={scrap}
          style={{
            left: `${100 * scatter(scrap, Math.SQRT2)}%`,
            background: scrap % 4 === 0 ? 'var(--gilt)' : seatColour(scrap),
            animationDelay: `${1.2 * scatter(scrap, Math.E)}s`,
            animationDuration: `${2 + 1.5 * scatter(scrap, Math.sqrt(3))}s`,
          }}
        />
      ))}
    </div>
  );
}
