import { useState } from 'react';
import { at } from '../../../../engine/lists.ts';
import { Button } from '../../../../ui/Button.tsx';
import { classes } from '../../../../ui/classes.ts';
import { FoldingScreen } from '../../../../ui/FoldingScreen.tsx';
import { Sheet } from '../../../../ui/Sheet.tsx';
import { ROUNDS } from '../../options.ts';
import { teamOf } from '../../teams.ts';
import type { View } from '../../view.ts';
import { CardBoard, MarkedBoard } from '../board/Boards.tsx';
import parts from '../parts.module.css';
import { ReadyButton } from '../play/ReadyButton.tsx';
import { type TableProps, totalAfter } from '../props.ts';
import { TeamName } from '../teams/TeamName.tsx';
import { Tile, Tiles } from '../teams/Tiles.tsx';
import { teamName, checkWords as words } from '../wording.ts';
import styles from './Check.module.css';
import { Key } from './Key.tsx';
import { Reviews, Slips } from './Notes.tsx';

/** The latest round laid open. A shared screen gives all its room to the grids, and keeps the talk a tap away. */
export function CheckScreen(props: TableProps) {
  const { view, names, ready } = props;
  const [reviewed, setReviewed] = useState<number | null>(null);
  const check = view.checks.at(-1);
  if (!check) return null;
  const round = view.checks.length - 1;
  const own = view.seat === null ? null : teamOf(view.teams, view.seat);
  const teams = [...view.teams.keys()].sort((one, other) => Number(other === own) - Number(one === own));
  const isWaiting = view.stage === 'check';
  const reviews = <Reviews view={view} names={names} teams={teams} />;

  return (
    <FoldingScreen key={round} className={parts.screen}>
      <div className={classes(styles.check, own === null ? styles.shared : styles.noted)}>
        <h2 className="visually-hidden">{words.heading(round)}</h2>
        <Scoreboard view={view} teams={teams} own={own} />
        {(own !== null || check.slips.length > 0) && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the notes
          <section className={classes(parts.stack, styles.notes)} aria-label={words.notes} tabIndex={0}>
            <Slips {...props} slips={check.slips} />
            {own !== null && reviews}
          </section>
        )}
        <div className={styles.key}>
          <Key />
        </div>
        <div className={styles.onward}>
          {isWaiting && <span>{words.readyCount(ready.length, names.length)}</span>}
          {own === null && <Button onClick={() => setReviewed(round)}>{words.review}</Button>}
          {own !== null && isWaiting && (
            <ReadyButton {...props} label={round + 1 < ROUNDS ? words.next : words.finish} />
          )}
        </div>
        {reviewed === round && (
          <Sheet title={words.review} onClose={() => setReviewed(null)}>
            {reviews}
          </Sheet>
        )}
      </div>
    </FoldingScreen>
  );
}

interface ScoreboardProps {
  readonly view: View;
  readonly teams: readonly number[];
  readonly own: number | null;
}

function Scoreboard({ view: { checks }, teams, own }: ScoreboardProps) {
  const { card, benches, markings } = at(checks, checks.length - 1);
  return (
    <Tiles count={teams.length + 1} space={own === null ? 2.3 : 1.5} shape={0.75} filler={<Key />}>
      <Tile label={words.card} head={words.card} foot={<span className={parts.line}>{card.name}</span>}>
        <CardBoard card={card} />
      </Tile>
      {teams.map((team) => {
        const { marks, points } = at(markings, team);
        const head = (
          <>
            <TeamName team={team} />
            <span key={points} className={styles.gained}>
              {words.gained(points)}
            </span>
          </>
        );
        const foot = (
          <>
            <span>{team === own && words.you}</span>
            <b>{words.total(totalAfter(checks, team))}</b>
          </>
        );
        return (
          <Tile key={team} label={teamName(team)} head={head} foot={foot} isOwn={team === own}>
            <MarkedBoard card={card} grid={at(benches, team).grid} marks={marks} />
          </Tile>
        );
      })}
    </Tiles>
  );
}
