import type { ReactNode } from 'react';
import { classes } from '#ui';
import styles from './Board.module.css';

/** The map that every screen is laid out on. Its text grows with it, so a screen sizes everything in `em`. */
export function Board({ className, children }: { className?: string; children: ReactNode }) {
  return (
    <div className={styles.board}>
      {FRONTIER}
      <div className={classes(styles.sheet, className)}>{children}</div>
    </div>
  );
}

export function Ribbon({ children }: { children: ReactNode }) {
  return <h2 className={styles.ribbon}>{children}</h2>;
}

const peak = (x: number, y: number) => `M${x} ${y}l22-36 12 16 7-7 19 27M${x + 22} ${y - 36}l-2 14 6 6-3 12`;
const fir = (x: number, y: number) => `M${x} ${y}v-6h-9l6-9h-4l7-13 7 13h-4l6 9h-9`;

const FRONTIER = (
  <svg viewBox="0 0 960 540" preserveAspectRatio="xMidYMid slice" className={styles.frontier} aria-hidden="true">
    <path d={peak(10, 90) + peak(62, 70) + peak(110, 104) + peak(790, 84) + peak(850, 62) + peak(890, 110)} />
    <path d={peak(350, 64) + peak(560, 520) + peak(610, 498) + peak(690, 330) + peak(220, 300)} />
    <path d={fir(30, 480) + fir(54, 500) + fir(78, 474) + fir(104, 506) + fir(340, 470) + fir(364, 490)} />
    <path d={fir(600, 60) + fir(624, 80) + fir(648, 54) + fir(900, 270) + fir(926, 290) + fir(40, 260)} />
    <path d="M470-10c-40 70 50 110 20 180s-110 80-80 160 90 90 50 220M482-10c-40 70 52 112 20 184s-106 80-78 156 92 90 54 220" />
    <path
      d="M-10 190c120-50 190 60 320 10s230 70 350 20 200-70 320-30M-10 390c160 40 250-40 400 10s280-30 400-10"
      strokeDasharray="2 9"
      strokeWidth="3"
    />
    <path d="M870 400l9 41 41 9-41 9-9 41-9-41-41-9 41-9zv100M820 450h100m-80 0a30 30 0 1 0 60 0a30 30 0 1 0-60 0" />
  </svg>
);
