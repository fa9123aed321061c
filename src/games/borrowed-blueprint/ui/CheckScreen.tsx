import { at } from '../../../engine/lists.ts';
import { classes } from '../../../ui/classes.ts';
import { FoldingScreen } from '../../../ui/FoldingScreen.tsx';
import { ROUNDS } from '../options.ts';
import { teamOf } from '../teams.ts';
import type { View } from '../view.ts';
import { CardBoard, MarkedBoard } from './Boards.tsx';
import styles from './Check.module.css';
import { Key } from './Key.tsx';
import { Reviews, Slips } from './Notes.tsx';
import parts from './parts.module.css';
import { type TableProps, totalAfter } from './props.ts';
import { ReadyButton } from './ReadyButton.tsx';
import { TeamName } from './TeamName.tsx';
import { Tile, Tiles } from './Tiles.tsx';
import { teamName, checkWords as words } from './wording.ts';

/** With more teams than this, a shared screen needs all its room for the grids. */
const MOST_TEAMS_REVIEWED = 3;

/** The latest round laid open, for a seat or for the audience. */
export function CheckScreen(props: TableProps) {
  const { view, names, ready } = props;
  const check = view.checks.at(-1);
  if (!check) return null;
  const round = view.checks.length - 1;
  const own = view.seat === null ? null : teamOf(view.teams, view.seat);
  const teams = [...view.teams.keys()].sort((one, other) => Number(other === own) - Number(one === own));
  const isReviewed = own !== null || teams.length <= MOST_TEAMS_REVIEWED;
  const hasNotes = isReviewed || check.slips.length > 0;

  return (
    <FoldingScreen key={round} className={parts.screen}>
      <div className={classes(styles.check, hasNotes && styles.noted)}>
        <h2 className="visually-hidden">{words.heading(round)}</h2>
        <Scoreboard view={view} teams={teams} own={own} space={hasNotes ? 1.5 : 2.1} />
        {hasNotes && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the notes
          <section className={classes(parts.stack, styles.notes)} aria-label={words.notes} tabIndex={0}>
            <Slips {...props} slips={check.slips} />
            {isReviewed && <Reviews view={view} names={names} teams={teams} />}
          </section>
        )}
        <div className={styles.key}>
          <Key />
        </div>
        {view.stage === 'check' && (
          <div className={classes(styles.onward, own !== null && styles.seated)}>
            <span>{words.readyCount(ready.length, names.length)}</span>
            {own !== null && <ReadyButton {...props} label={round + 1 < ROUNDS ? words.next : words.finish} />}
          </div>
        )}
      </div>
    </FoldingScreen>
  );
}

interface ScoreboardProps {
  readonly view: View;
  readonly teams: readonly number[];
  readonly own: number | null;
  readonly space: number;
}

function Scoreboard({ view: { checks }, teams, own, space }: ScoreboardProps) {
  const { card, benches, markings } = at(checks, checks.length - 1);
  return (
    <Tiles count={teams.length + 1} space={space} shape={0.75}>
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
