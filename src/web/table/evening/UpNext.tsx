import { inWords, series } from '#base';
import { findGame } from '#engine';
import { classes } from '#ui';
import { BoxArt, Note } from '../../parts/index.ts';
import { useShell } from '../../shell/index.ts';
import { NextMatches, ShrinkToFit } from '../lobby/index.ts';
import { useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';
import styles from './Pages.module.css';

const LATER_NAMED = 3;

/** The next game, and who plays it with whom. */
export function UpNext() {
  const { table, isTv } = useTable();
  const { boxes } = useShell();
  const { playlist } = table.evening;
  const box = findGame(boxes, table.nextGame);
  const later = playlist?.slice(1).map(({ game }) => findGame(boxes, game).title);
  const Box = isTv ? ShrinkToFit : 'div';
  return (
    <section className={classes(styles.next, isTv && styles.tv)} aria-label={say('next.inBrief')}>
      <div className={styles.game}>
        <BoxArt box={box} />
        <div>
          <h2>{say('next.title', { title: box.title })}</h2>
          <p>{inWords(box.tagline)}</p>
          {later && <Note>{afterThat(later)}</Note>}
        </div>
      </div>
      {table.nextMatches.length > 1 && (
        <Box className={styles.matches}>
          <NextMatches />
        </Box>
      )}
    </section>
  );
}

function afterThat(titles: readonly string[]): string {
  if (titles.length > LATER_NAMED) return say('next.laterCount', { count: titles.length });
  return titles.length > 0 ? say('next.later', { titles: series(titles) }) : say('next.last');
}
