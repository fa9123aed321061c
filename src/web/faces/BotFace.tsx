import { classes, type Face, type Shapes } from '#ui';
import styles from './faces.module.css';

const [INK, WHITE] = ['#29211b', '#fff'];

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const EYES: Readonly<Record<Face['eyes'], Shapes>> = {
  dizzy: [
    [disc(25, 34, 5) + disc(39, 34, 4), WHITE],
    [disc(23.5, 33, 1) + disc(40, 35, 1), INK],
  ],
  happy: [['M21 35q4-6 8 0M35 35q4-6 8 0', 'none']],
  wide: [
    [disc(25, 34, 4.5) + disc(39, 34, 4.5), WHITE],
    [disc(25, 33, 1.3) + disc(39, 33, 1.3), INK],
  ],
  calm: [[disc(25, 34, 1.8) + disc(39, 34, 1.8), INK]],
  sly: [
    ['M20 32h10q0 6-5 6t-5-6zM34 32h10q0 6-5 6t-5-6z', WHITE],
    [disc(27, 34, 1.2) + disc(41, 34, 1.2), INK],
  ],
  stern: [
    [disc(25, 35, 1.6) + disc(39, 35, 1.6), INK],
    ['M20 30l9 3M44 30l-9 3', 'none'],
  ],
};

const MOUTHS: Readonly<Record<NonNullable<Face['mouth']>, Shapes>> = {
  grin: [['M25 42h14q-1 7-7 7t-7-7z', '#8c2a22']],
  smile: [['M27 44q5 4 10 0', 'none']],
  smirk: [['M27 46q7 2 11-3', 'none']],
  flat: [['M25 45h14', 'none']],
  gasp: [[disc(32, 46, 2.6), '#8c2a22']],
};

/** Decoration, as large as a seat's badge: put the bot's name beside it. It scales with the text. */
export function BotFace({ face, className }: { face: Face; className?: string }) {
  const { ground, head, eyes, mouth, trimmings = [], tilt = 0 } = face;
  const shapes = [...head, ...EYES[eyes], ...(mouth ? MOUTHS[mouth] : []), ...trimmings];
  return (
    <svg
      viewBox="0 0 64 64"
      className={classes(styles.face, className)}
      style={{ background: ground }}
      aria-hidden="true"
    >
      <g
        transform={`rotate(${tilt} 32 32)`}
        stroke={INK}
        strokeWidth="1.8"
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        {shapes.map(([path, fill]) => (
          <path key={path} d={path} fill={fill} />
        ))}
      </g>
    </svg>
  );
}
