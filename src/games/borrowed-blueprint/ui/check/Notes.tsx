/** What is worth talking over at the check: each team's clues. */

import { type ReactNode, useMemo, useState } from 'react';
import { at, capitalised, inWords, series } from '#base';
import { classes, Icon } from '#ui';
import { clueFor } from '../../language/speech/phrasing.ts';
import { MarkedBoard } from '../board/Boards.tsx';
import { useSetting } from '../board/InSetting.tsx';
import { pieceName } from '../board/labels.ts';
import { Token } from '../board/Token.tsx';
import { message, say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import { Talk } from '../talk/Talk.tsx';
import { TeamName } from '../teams/TeamName.tsx';
import styles from './Check.module.css';
import { cluesFollowed } from './clues.ts';
import { MissedSlip, type RulingProps } from './Slips.tsx';

interface ReviewsProps extends RulingProps {
  /** The first one's lies open, and that is a seat's own. */
  readonly teams: readonly number[];
  /** Each of the others comes with its grid. */
  readonly hasGrids: boolean;
}

export function Reviews({ teams, hasGrids, ...props }: ReviewsProps) {
  const { view } = props;
  const { card, benches, markings } = at(view.checks, view.checks.length - 1);
  return teams.map((team, place) => (
    <Folder key={team} team={team} points={at(markings, team).points} startsOpen={place === 0}>
      {hasGrids && place > 0 && (
        <div className={styles.grid}>
          <MarkedBoard card={card} grid={at(benches, team).grid} marks={at(markings, team).marks} />
        </div>
      )}
      <Review {...props} team={team} />
    </Folder>
  ));
}

interface FolderProps {
  readonly team: number;
  readonly points: number;
  readonly startsOpen: boolean;
  readonly children: ReactNode;
}

function Folder({ team, points, startsOpen, children }: FolderProps) {
  const [isOpen, setOpen] = useState(startsOpen);
  return (
    <details
      className={classes(parts.scrap, styles.note)}
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        <TeamName team={team} />
        <b>{say('gained', { points })}</b>
        <Icon name={isOpen ? 'up' : 'down'} />
      </summary>
      {isOpen && children}
    </details>
  );
}

function Review(props: RulingProps & { readonly team: number }) {
  const { view, names, team } = props;
  const round = view.checks.length - 1;
  const check = at(view.checks, round);
  const setting = useSetting();
  const followed = useMemo(() => cluesFollowed(check, round, team, setting), [check, round, team, setting]);
  const { grid, acts, isAbridged } = at(check.benches, team);
  const { cells } = check.card;
  const { marks } = at(check.markings, team);
  return (
    <div className={parts.stack}>
      <ul className={styles.review}>
        {setting.size.pieces.map((piece) => {
          const mark = marks[piece];
          const quoted = [...followed[piece]].map((text) => message('quoted', { text }));
          const better = grid[piece] !== cells[piece] && `${clueFor(piece, cells, grid, setting)}.`;
          return (
            <li key={piece} className={classes((better || quoted.length > 0) && styles.explained)}>
              <span className={parts.small}>
                <Token piece={piece} sticker={mark === 'off' ? undefined : mark} isUnlabelled />
              </span>
              <p>
                <bdi className={classes(!setting.names[piece] && 'visually-hidden')}>
                  {inWords(pieceName(piece, setting.names))}:{' '}
                </bdi>
                <b>{capitalised(say(`mark.${mark}`))}.</b>{' '}
                {quoted.length > 0 && `${say('check.movedBy', { clues: series(quoted) })} `}
                {better && <span className={styles.better}>{say('check.tryThis', { clue: better })}</span>}
              </p>
            </li>
          );
        })}
      </ul>
      {acts.some(({ type }) => type === 'say') && (
        <>
          <h3>{say('check.talk')}</h3>
          <Talk acts={acts} names={names} seat={view.seat} />
        </>
      )}
      {isAbridged && <p className={parts.soft}>{say('check.abridged')}</p>}
      <MissedSlip {...props} />
    </div>
  );
}
