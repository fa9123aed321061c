import { useState } from 'react';
import { classes } from '#ui';
import { Banners, useTable, useTurnAlert } from '../parts/index.ts';
import { Ending, PlayScreen, RevealScreen, useReveal } from '../screens/index.ts';
import { Bar } from './Bar.tsx';
import styles from './Frame.module.css';
import { Menu } from './Menu.tsx';
import { useLog } from './useLog.ts';

/** What every game has round it: the bar, the banners, the menu, and the turn from play to reveal to ending. */
export function Frame() {
  const { table, room } = useTable();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const reveal = useReveal();
  const log = useLog();
  const announcement = useTurnAlert(reveal.shown !== null);

  function repeatReveal(): void {
    setMenuOpen(false);
    reveal.repeat();
  }

  return (
    <div className={classes(styles.frame, room.theme)}>
      <Bar reveal={reveal.shown} onMenu={() => setMenuOpen(true)} />
      <main className={styles.main} data-meaning={table.phase}>
        <Banners />
        {table.status === 'over' && <Ending />}
        {table.status === 'playing' &&
          (reveal.shown ? (
            <RevealScreen key={reveal.shown.phase} view={reveal.shown.view} onClose={reveal.close} />
          ) : (
            <PlayScreen />
          ))}
        <div className="visually-hidden" role="log">
          {log.slice(-10).map(({ number, text }) => (
            <p key={number}>{text}</p>
          ))}
        </div>
        <p className="visually-hidden" role="status">
          {announcement}
        </p>
      </main>
      {isMenuOpen && <Menu log={log} onRepeatReveal={repeatReveal} onClose={() => setMenuOpen(false)} />}
    </div>
  );
}
