import { memo } from 'react';
import { at } from '#base';
import { classes, useReader } from '#ui';
import type { Grid } from '../../cards/grid.ts';
import { isTyping } from '../../rules/options.ts';
import type { Marking } from '../../rules/scoring.ts';
import { rotated } from '../../rules/teams.ts';
import board from '../board/Board.module.css';
import { Board } from '../board/Board.tsx';
import { lyingOn } from '../board/Boards.tsx';
import { layOut, placement, sheetOf } from '../board/geometry.ts';
import { useSetting } from '../board/InSetting.tsx';
import { Token } from '../board/Token.tsx';
import { TeamName } from '../teams/TeamName.tsx';
import { say } from './messages/index.ts';
import styles from './Overview.module.css';
import type { Props } from './Overview.tsx';
import { countOf, type Trouble } from './trouble.ts';

interface TileProps extends Props {
  readonly team: number;
  readonly trouble: Trouble | null;
  onOpen(): void;
}

/** One team at a glance. Its height never changes, so that nothing below it shifts. */
export function TeamTile({ view, overview, names, offline, muted, team, trouble, onOpen }: TileProps) {
  const { grid, acts } = at(overview.benches, team);
  const { marks } = at(overview.markings, team);
  const seats = rotated(at(overview.teams, team), view.round);
  const { right, wrong, unplaced } = countOf(marks);
  const last = acts.findLast((act) => act.type === 'say');
  const isDone = wrong + unplaced === 0;
  return (
    <li className={classes(styles.tile, trouble ? styles.troubled : isDone && styles.done)}>
      <h2>
        <button type="button" aria-haspopup="dialog" onClick={onOpen}>
          <TeamName team={team} />
        </button>
      </h2>
      <Glance grid={grid} marks={marks} />
      <p className={styles.state}>
        {trouble ? say(`trouble.${trouble}`) : isDone ? say('done') : say('count', { right, wrong })}
      </p>
      {seats.slice(0, 2).map((seat) => (
        <p key={seat} className={styles.pupil}>
          <bdi translate="no">{names[seat]}</bdi>
          {offline.includes(seat) ? <b>{say('offline')}</b> : muted.includes(seat) && <b>{say('muted')}</b>}
        </p>
      ))}
      <p className={styles.said}>
        {last ? <bdi translate="no">{last.text}</bdi> : !isTyping(view.options, seats) && <i>{say('speaking')}</i>}
      </p>
    </li>
  );
}

/** Too small for the check's tracings and threads, so it has only a tick or a cross on each piece. */
const Glance = memo(({ grid, marks }: { grid: Grid; marks: Marking['marks'] }) => {
  useReader();
  const { size } = useSetting();
  const placed = lyingOn(grid).filter(({ cell }) => cell !== null);
  return (
    <Board kind="mat" label={say('grid', { right: countOf(marks).right, wrong: countOf(marks).wrong })}>
      {layOut(placed, size).map(({ piece, square }) => (
        <span key={piece} className={board.piece} style={placement(square, sheetOf(size))}>
          <Token piece={piece} sticker={marks[piece] === 'off' ? undefined : marks[piece]} />
        </span>
      ))}
    </Board>
  );
});
