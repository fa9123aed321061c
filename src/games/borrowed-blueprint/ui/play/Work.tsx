import { type CSSProperties, use } from 'react';
import { at } from '#base';
import type { Seat } from '#engine';
import { Button, classes, HasAids } from '#ui';
import { differing, placedOn, type Size, sizeOf } from '../../cards/grid.ts';
import { tongueOf } from '../../language/setting.ts';
import { isTyping } from '../../rules/options.ts';
import { builderOf, jobOf } from '../../rules/teams.ts';
import type { OwnBench } from '../../rules/view.ts';
import { CardBoard, LiveBoard } from '../board/Boards.tsx';
import { benchOf, sheetOf } from '../board/geometry.ts';
import { cardTitle } from '../board/labels.ts';
import { Workbench } from '../board/Workbench.tsx';
import { say } from '../messages/index.ts';
import parts from '../parts/parts.module.css';
import type { TableProps } from '../parts/props.ts';
import { ReadyButton } from '../parts/ReadyButton.tsx';
import { ClueGuide } from '../rules/ClueGuide.tsx';
import { ReadAloud } from '../talk/ReadAloud.tsx';
import { LiveTalk } from '../talk/Talk.tsx';
import { crewOf } from '../teams/crew.ts';
import { TeamName } from '../teams/TeamName.tsx';
import { wordLists } from '../word-bank/words.ts';
import { Forfeit, LatestCall, ResetButton } from './Calls.tsx';
import { Composer } from './Composer.tsx';
import { EndRoundButton } from './EndRoundButton.tsx';
import { LendButton } from './LendButton.tsx';
import { OwnWordBank } from './OwnWordBank.tsx';
import styles from './Work.module.css';

/** A seat's screen while the card is read and built. */
export function Work(props: TableProps & { readonly mine: OwnBench; readonly seat: Seat }) {
  const { view, names, mine, seat, bots, loan, pending, waitingFor, onMove, onGoOn } = props;
  const { job, card, ineligible } = mine;
  const team = at(view.teams, mine.team);
  const { director, builder } = crewOf(team, view.round, names);
  const size = sizeOf(view.options);
  const isBuilding = view.stage === 'build';
  const hasBot = bots.some((bot) => team.includes(bot) && jobOf(team, view.round, bot) !== 'listener');
  const isSpoken = !isTyping(view.options, team);
  // A bot may be working a leaver's seat in a spoken game. That team types for the round, even if somebody takes over.
  const isTyped = !isSpoken || hasBot || mine.acts.some(({ type }) => type === 'say');
  const isUnheard = isSpoken && job === 'director' && bots.includes(builderOf(team, view.round));
  const hasHands = job === 'builder' || loan?.to === seat;
  const role = hasHands && job === 'listener' ? 'helper' : job;
  const title = say(`work.job.${role}`);
  const calls = mine.acts.filter(({ type }) => type === 'slip' || type === 'forfeit');
  const call = isTyped ? undefined : calls.at(-1);
  const grid = { ...mine.grid };
  for (const move of pending) if (move.type === 'move') grid[move.piece] = move.cell;
  const unplaced = size.pieces.length - placedOn(grid).length;
  const isAllPlaced = unplaced === 0;
  const isLastAwaited = waitingFor.every((awaited) => awaited === seat);
  const onEnd = isBuilding && job === 'director' ? onGoOn : undefined;
  // At a real table nothing tells a director which pieces match the card.
  const hasAids = use(HasAids);
  const looksDone = card !== null && (hasAids ? differing(grid, card.cells).length === 0 : isAllPlaced);

  return (
    <div
      className={classes(
        styles.work,
        isTyped ? styles.typed : styles.spoken,
        card && (isBuilding ? styles.directing : styles.reading),
        size.rows > size.columns && styles.tall,
      )}
      style={proportions(size)}
    >
      <header className={classes(parts.scrap, styles.job)}>
        <h2 style={{ '--letters': title.length } as CSSProperties}>{title}</h2>
        <span className={styles.team}>
          <TeamName team={mine.team} />
          <b>{say('work.total', { points: at(view.totals, mine.team) })}</b>
        </span>
        {call ? (
          <LatestCall key={calls.length} call={call} names={names} />
        ) : (
          <p>
            {isUnheard
              ? say('work.unheard', { builder })
              : say(isBuilding ? `work.build.${role}` : `work.read.${role}`, { director, builder })}
          </p>
        )}
        {hasBot && <ReadAloud acts={mine.acts} bots={bots} lang={view.options.lang} />}
      </header>

      <div className={styles.boards}>
        {card && <CardBoard card={card} caption={cardTitle(card, view.options)} />}
        {hasHands && isBuilding ? (
          <Workbench
            grid={grid}
            ineligible={ineligible}
            onPut={(piece, cell) => onMove({ type: 'move', piece, cell })}
          />
        ) : (
          (isBuilding || !card) && (
            <LiveBoard
              grid={grid}
              ineligible={ineligible}
              card={hasAids ? card : null}
              caption={card ? say('work.gridOf', { builder }) : undefined}
            />
          )
        )}
      </div>

      {isTyped ? (
        <LiveTalk
          acts={mine.acts}
          names={names}
          seat={seat}
          pending={pending}
          isReadAlong={props.isReadAlong}
          hasExample={onEnd !== undefined}
        />
      ) : (
        wordLists(view.options).length === 0 && (
          <div className={styles.guide}>
            <ClueGuide />
          </div>
        )
      )}

      <div className={styles.controls}>
        {job === 'director' && <Forfeit mine={mine} pending={pending} onMove={onMove} />}
        {isTyped ? <Composer {...props} job={job} /> : <OwnWordBank options={view.options} job={job} />}
        <div className={styles.actions}>
          {job === 'builder' && <LendButton {...props} team={team} />}
          {isBuilding && isSpoken && <ResetButton view={view} mine={mine} onMove={onMove} />}
          {onEnd && <EndRoundButton onEnd={onEnd} />}
          {isTyped && looksDone && !props.isMuted && (
            <Button
              kind="main"
              icon="check"
              onClick={() => onMove({ type: 'say', text: tongueOf(view.options).voice.director.done })}
            >
              {say('work.sayDone')}
            </Button>
          )}
          {!isBuilding && job === 'director' && <ReadyButton {...props} label={say('work.haveRead')} />}
          {isBuilding && job === 'builder' && (
            <ReadyButton
              {...props}
              label={say('work.haveBuilt')}
              isEarly={!isAllPlaced}
              warning={isLastAwaited && !isAllPlaced ? say('end.unplaced', { count: unplaced }) : undefined}
            />
          )}
        </div>
      </div>
    </div>
  );
}

/** Tracks in the proportions of a sheet and a bench give their cells one size. */
function proportions(size: Size) {
  const [sheet, bench] = [sheetOf(size), benchOf(size)];
  return {
    '--abreast': `minmax(0, ${sheet.width}fr) minmax(0, ${bench.width}fr)`,
    '--stacked': `minmax(0, ${sheet.height}fr) minmax(0, ${bench.height}fr)`,
    '--sheet-width': sheet.width,
    '--bench-width': bench.width,
    '--bench-height': bench.height,
  } as CSSProperties;
}
