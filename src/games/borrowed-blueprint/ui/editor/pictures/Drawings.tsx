import { classes } from '#ui';
import { pictureOfDrawing, SIDES } from './draw.ts';
import type { Drawing } from './icons.ts';
import styles from './Pictures.module.css';

interface Props {
  readonly drawings: readonly Drawing[];
  readonly kind: 'icons' | 'offers' | 'scenes';
  onPick(picture: string): void;
}

export function Drawings({ drawings, kind, onPick }: Props) {
  const side = kind === 'scenes' ? SIDES.scene : SIDES.piece;
  return (
    <div className={classes(styles.drawings, styles[kind])}>
      {drawings.map(({ id, label, address }) => (
        <button
          key={id}
          type="button"
          title={label}
          onClick={async () => onPick(await pictureOfDrawing(address, side))}
        >
          <img src={address} alt={label} loading="lazy" draggable={false} />
        </button>
      ))}
    </div>
  );
}
