import { use } from 'react';
import { range } from '#base';
import { classes, PackArt } from '#ui';
import { useSetting } from '../board/InSetting.tsx';
import { Cutout } from '../pieces/Cutout.tsx';
import { Picture } from '../pieces/Picture.tsx';
import styles from './Lane.module.css';

const PANEL = 62;

/** Pieces that bob behind a card screen. They keep their own time, which tells nothing of any move. */
export function Screened({ isBusy }: { isBusy: boolean }) {
  const { pieces } = useSetting().size;
  const art = use(PackArt);
  return (
    <svg viewBox="0 0 280 150" className={classes(styles.screened, isBusy && styles.busy)} aria-hidden="true">
      <path d="M14 112h252l14 36H0Z" fill="var(--mat)" />
      {pieces.map((piece, index) => (
        <g
          key={piece}
          transform={`translate(${22 + (index * 190) / (pieces.length - 1)} ${18 + (index % 2) * 6}) scale(0.48)`}
        >
          <g className={styles.bobbing} style={{ animationDelay: `${-((index * 0.9) % 2.4)}s` }}>
            {art[piece] ? <Picture piece={piece} picture={art[piece]} /> : <Cutout piece={piece} />}
          </g>
        </g>
      ))}
      {range(4).map((panel) => {
        const slope = panel % 2 ? -9 : 9;
        const [x, y] = [16 + panel * PANEL, panel % 2 ? 61 : 52];
        return (
          <g key={panel} stroke="var(--card-line)" strokeWidth="2" strokeLinejoin="round">
            <path d={`M${x} ${y}l${PANEL} ${slope}v76l${-PANEL} ${-slope}Z`} fill="var(--card)" />
            <path
              d={`M${x + 9} ${y + 11 + slope / 7}l${PANEL - 18} ${slope * 0.7}v54l${18 - PANEL} ${-slope * 0.7}Z`}
              fill="var(--card-line)"
              fillOpacity={panel % 2 ? 0.6 : 0.2}
              strokeDasharray="5 4"
            />
          </g>
        );
      })}
    </svg>
  );
}
