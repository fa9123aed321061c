import type { CSSProperties } from 'react';
import { classes } from '#ui';
import { type BlueprintPack, sizeOfPack } from '../../cards/pack.ts';
import { Token } from '../board/Token.tsx';
import theme from '../pieces/theme.module.css';
import styles from './PackCover.module.css';
import { WithPack } from './WithPack.tsx';

/** The pieces, laid out on their scene or on the cutting mat. */
export function PackCover({ pack }: { pack: BlueprintPack }) {
  const { pieces } = sizeOfPack(pack);
  const across = pieces.length <= 4 ? pieces.length : Math.ceil(pieces.length / 2);
  return (
    <WithPack pack={pack}>
      <div
        className={classes(theme.theme, styles.cover)}
        style={{ '--across': across } as CSSProperties}
        aria-hidden="true"
      >
        {pack.scene ? <img src={pack.scene} alt="" className={styles.ground} /> : <div className={styles.ground} />}
        {pieces.map((piece) => (
          <span key={piece} className={styles.piece}>
            <Token piece={piece} />
          </span>
        ))}
      </div>
    </WithPack>
  );
}
