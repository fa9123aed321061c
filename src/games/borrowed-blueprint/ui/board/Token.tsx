import { memo, use } from 'react';
import { classes, PackArt } from '#ui';
import type { Piece } from '../../cards/grid.ts';
import type { Mark } from '../../rules/scoring.ts';
import { Cutout, Tracing } from '../pieces/Cutout.tsx';
import { Picture } from '../pieces/Picture.tsx';
import styles from './Board.module.css';
import { useSetting } from './InSetting.tsx';
import { nameSize } from './name-size.ts';

/** A piece that was never placed has nothing to stick a mark on. */
export type Sticker = Exclude<Mark, 'off'>;

const STICKERS: Readonly<Record<Sticker, { colour: string; sign: string }>> = {
  hit: { colour: 'var(--hit)', sign: 'M-9 1l6 6 12-14' },
  miss: { colour: 'var(--miss)', sign: 'M-7-7 7 7M7-7-7 7' },
  shared: { colour: 'var(--card-ink)', sign: 'M-8-5H8M-8 5H8' },
  ineligible: { colour: 'var(--card-ink)', sign: 'M0-9V2M0 9.5v.1' },
};

interface Props {
  readonly piece: Piece;
  readonly sticker?: Sticker;
  readonly isTraced?: boolean;
  /** Its name is written beside it. */
  readonly isUnlabelled?: boolean;
}

/** A piece that fills its parent: its picture, or else its shape over any name that it has. Whatever holds it speaks for it. */
export const Token = memo(({ piece, sticker, isTraced, isUnlabelled }: Props) => {
  const picture = use(PackArt)[piece];
  const { names } = useSetting();
  const name = !picture && !isUnlabelled && names[piece];
  const colour = sticker === 'ineligible' ? { [`--piece-${piece}`]: 'var(--spoilt)' } : undefined;
  const shape = isTraced ? <Tracing piece={piece} /> : <Cutout piece={piece} />;
  const drawn = (
    <svg
      viewBox="0 0 100 100"
      className={classes(styles.token, isTraced && styles.traced)}
      style={colour}
      aria-hidden="true"
    >
      {picture ? (
        <Picture piece={piece} picture={picture} isTraced={isTraced} />
      ) : (
        <g className={styles.shape}>{shape}</g>
      )}
      {sticker && (
        <g transform="translate(83 17)">
          <Stuck key={sticker} sticker={sticker} />
        </g>
      )}
    </svg>
  );
  if (!name) return drawn;
  const { size, mayBreak } = nameSize(name);
  return (
    <span className={styles.labelled} aria-hidden="true">
      {drawn}
      <bdi className={classes(styles.name, mayBreak && styles.long)} style={{ fontSize: `${size}cqw` }} translate="no">
        {name}
      </bdi>
    </span>
  );
});

export function StickerSign({ sticker }: { sticker: Sticker }) {
  return (
    <svg viewBox="-21 -21 42 42" className={styles.token} aria-hidden="true">
      <Stuck sticker={sticker} />
    </svg>
  );
}

function Stuck({ sticker }: { sticker: Sticker }) {
  const { colour, sign } = STICKERS[sticker];
  return (
    <g className={styles.sticker} stroke="var(--card)" strokeLinecap="round" strokeLinejoin="round">
      <circle r="18" fill={colour} strokeWidth="3.5" />
      <path d={sign} fill="none" strokeWidth="5.5" />
    </g>
  );
}
