import { type CSSProperties, useState } from 'react';
import { at, inWords } from '#base';
import { Button, classes, type ScreenProps, Sheet, useBeats } from '#ui';
import type { Card } from '../../cards/grid.ts';
import { settingOf } from '../../language/setting.ts';
import { seatCount, teamName, teamOf } from '../../rules/teams.ts';
import { totalAfter, type View } from '../../rules/view.ts';
import { CardBoard, MarkedBoard } from '../board/Boards.tsx';
import { sheetOf } from '../board/geometry.ts';
import { InSetting, useSetting } from '../board/InSetting.tsx';
import { Key } from '../board/Key.tsx';
import { cardTitle } from '../board/labels.ts';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import type { TableProps } from '../parts/props.ts';
import { ReadyButton } from '../parts/ReadyButton.tsx';
import { TeamName } from '../teams/TeamName.tsx';
import { Tile, Tiles } from '../teams/Tiles.tsx';
import styles from './Check.module.css';
import { openFlags } from './clues.ts';
import { Reviews } from './Notes.tsx';
import { Slips } from './Slips.tsx';
import { roundWinners, verdict } from './verdict.ts';

/** With more, a player's screen shows their own grid, and keeps each of the others in that team's notes. */
const MOST_TEAMS_ON_A_PHONE = 3;

/** A shared screen marks one piece at a time on every grid, and gives the points after the last. */
const PIECE_SECONDS = 0.7;

interface Props extends Pick<TableProps, 'view' | 'names' | 'ready' | 'pending' | 'isHost' | 'onMove'> {
  /** A shared screen gives all its room to the grids, and keeps the talk a tap away. */
  readonly isShared: boolean;
}

/** The latest round laid open. */
export function CheckScreen(props: Props) {
  const { view, ready, isShared } = props;
  const [isReviewing, setReviewing] = useState(false);
  const pieces = view.options.pieces;
  const isMarked = useBeats(isShared ? [(pieces + 2) * PIECE_SECONDS] : []) > 0;
  const slowPace = { '--marking-pace': `${PIECE_SECONDS}s`, '--pieces': pieces } as CSSProperties;
  const check = view.checks.at(-1);
  if (!check) return null;
  const round = view.checks.length - 1;
  const own = view.seat === null ? null : teamOf(view.teams, view.seat);
  const teams = [...view.teams.keys()].sort((one, other) => Number(other === own) - Number(one === own));
  const isCrowded = own !== null && teams.length > MOST_TEAMS_ON_A_PHONE;
  const isWaiting = view.stage === 'check';
  const reviews = <Reviews {...props} teams={teams} hasGrids={isCrowded} />;

  return (
    <div
      className={classes(styles.check, isShared ? styles.shared : styles.noted)}
      style={isShared && !isMarked ? slowPace : undefined}
    >
      {isShared && <p className={classes(styles.verdict, styles.afterMarking)}>{inWords(verdict(check))}</p>}
      <h2 className="visually-hidden">{say('check.heading', { round: round + 1 })}</h2>
      <Scoreboard view={view} teams={isCrowded ? [own] : teams} own={own} isShared={isShared} />
      {(!isShared || check.slips.length + openFlags(check).length > 0) && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the notes
        <section className={classes(parts.stack, styles.notes)} aria-label={say('check.notes')} tabIndex={0}>
          <Slips {...props} />
          {!isShared && reviews}
        </section>
      )}
      <div className={styles.key}>
        <Key />
      </div>
      <div className={styles.onward}>
        {isWaiting && <span>{say('check.readyCount', { ready: ready.length, all: seatCount(view.teams) })}</span>}
        {isShared && <Button onClick={() => setReviewing(true)}>{say('check.review')}</Button>}
        {own !== null && isWaiting && (
          <ReadyButton {...props} label={round + 1 < view.options.rounds ? say('nextRound') : say('check.finish')} />
        )}
      </div>
      {isReviewing && (
        <Sheet title={say('check.review')} onClose={() => setReviewing(false)}>
          {reviews}
        </Sheet>
      )}
    </div>
  );
}

/** A check that is only looked back on. */
export function PastCheck(props: ScreenProps<View>) {
  return (
    <InSetting {...settingOf(props.view.options)}>
      <CheckScreen {...props} ready={[]} pending={[]} isHost={false} isShared={false} onMove={() => {}} />
    </InSetting>
  );
}

interface ScoreboardProps extends Pick<Props, 'view' | 'isShared'> {
  readonly teams: readonly number[];
  readonly own: number | null;
}

function Scoreboard({ view: { checks, options }, teams, own, isShared }: ScoreboardProps) {
  const check = at(checks, checks.length - 1);
  const { card, benches, markings } = check;
  const { size } = useSetting();
  const crowned = isShared ? roundWinners(check) : [];
  return (
    <Tiles count={teams.length + 1} space={isShared ? 2.5 : 1.5} board={sheetOf(size)} filler={<Key />}>
      <CardTile card={card} title={cardTitle(card, options)} />
      {teams.map((team) => {
        const { marks, points } = at(markings, team);
        const head = (
          <>
            <TeamName team={team} />
            <span className={classes(styles.gained, styles.afterMarking)}>
              <span key={points}>{say('gained', { points })}</span>
            </span>
          </>
        );
        const foot = (
          <>
            <span>{team === own && say('check.you')}</span>
            <b className={styles.afterMarking}>{say('check.total', { points: totalAfter(checks, team) })}</b>
          </>
        );
        return (
          <Tile key={team} label={inWords(teamName(team))} head={head} foot={foot} isOwn={team === own}>
            <MarkedBoard card={card} grid={at(benches, team).grid} marks={marks} />
            {crowned.includes(team) && <span className={classes(styles.crowned, styles.afterMarking)} />}
          </Tile>
        );
      })}
    </Tiles>
  );
}

export function CardTile({ card, title }: { card: Card; title: string }) {
  return (
    <Tile label={say('check.card')} head={say('check.card')} foot={<span className={parts.line}>{title}</span>}>
      <CardBoard card={card} />
    </Tile>
  );
}
