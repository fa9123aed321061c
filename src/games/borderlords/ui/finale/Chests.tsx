import { at } from '#base';
import { classes, PlayerName } from '#ui';
import { total } from '../../rules/pieces.ts';
import type { Alliance } from '../../rules/scoring.ts';
import { Goods } from '../board/Ledger.tsx';
import { FilledChest } from '../pieces/FilledChest.tsx';
import { Banner } from '../pieces/pieces.tsx';
import styles from './Chests.module.css';

export const STAGES = ['shut', 'open', 'won'] as const;

interface Props {
  readonly alliance: Alliance;
  readonly names: readonly string[];
  readonly stage: (typeof STAGES)[number];
}

/** One tribe's chests, one from each player: they open, the cubes rise out of them, and banners are planted. */
export function Chests({ alliance: { gifts, values, points }, names, stage }: Props) {
  const most = Math.max(...gifts.map(total));
  const isOpen = stage !== 'shut';
  return (
    <ul className={styles.chests}>
      {[...gifts.entries()].map(([seat, cubes]) => {
        const hasScored = stage === 'won' && at(points, seat) > 0;
        return (
          <li key={seat} className={classes(hasScored && styles.scored)}>
            <FilledChest cubes={isOpen ? cubes : null} most={most}>
              {hasScored && <Banner seat={seat} points={at(points, seat)} />}
            </FilledChest>
            <b className={styles.value}>{isOpen && <span>{at(values, seat)}</span>}</b>
            <PlayerName seat={seat} names={names} />
            <div className={styles.goods}>{isOpen && <Goods cubes={cubes} />}</div>
          </li>
        );
      })}
    </ul>
  );
}
