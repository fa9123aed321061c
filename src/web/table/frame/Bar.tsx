import { inWords } from '#base';
import { Button, classes } from '#ui';
import { say } from '../messages/index.ts';
import {
  ChatButton,
  CROWD,
  hasManyMatches,
  isOwnTurn,
  isSelfPaced,
  isUnderWay,
  MatchClock,
  numberInHeat,
  ResumeAllButton,
  RulesButton,
  SoundButton,
  stillPlaying,
  useTable,
  useWall,
  waitingLine,
} from '../parts/index.ts';
import styles from './Bar.module.css';
import { HintButton } from './HintButton.tsx';

const NO_ROOM_FOR_NAMES = '(max-width: 48rem)';
const MOST_NAMED = 3;

interface Props {
  /** All of the matches are on show, and no one of them. */
  readonly isWall: boolean;
  /** The standings or the podium are on show. */
  readonly isEvening: boolean;
  /** The reveal that is on show, whose view may be older than the table's. */
  readonly reveal: { readonly view: unknown } | null;
  onMenu(): void;
}

export function Bar({ isWall, isEvening, reveal, onMenu }: Props) {
  const context = useTable();
  const { table, room, client, local, isTv } = context;
  const isCalled = isOwnTurn(context) && !reveal;
  const playing = useWall(isWall)?.filter(({ result }) => !result) ?? [];
  const isAllPaused = isWall && playing.length > 0 && playing.every(({ paused }) => paused);
  return (
    <header className={styles.bar}>
      <Button kind="quiet" icon="menu" aria-label={say('table.menu')} onClick={onMenu} />
      {isEvening ? (
        <div className={styles.titles}>
          <h1>{say('table.evening')}</h1>
        </div>
      ) : isWall ? (
        <div className={styles.titles}>
          <h1>{room.game.title}</h1>
          <p>{isAllPaused ? say('table.paused') : say('match.stillPlaying', { count: stillPlaying(table).length })}</p>
        </div>
      ) : (
        <MatchTitles reveal={reveal} isCalled={isCalled} />
      )}
      <div className={styles.tools}>
        <span className={styles.clock}>{!isWall && <MatchClock key={table.phase} />}</span>
        {isTv && !isWall && <GoOnButton />}
        {isAllPaused && table.isHost && <ResumeAllButton />}
        {local?.canTakeBack && (
          <Button
            kind="quiet"
            icon="undo"
            data-meaning={local.takeBacks}
            aria-label={say('table.takeBack')}
            onClick={() => client.takeBack?.()}
          />
        )}
        {table.settings.hints && room.game.coach && table.seat !== null && !table.result && (
          <HintButton isOffered={isCalled} />
        )}
        {isTv ? <SoundButton /> : <RulesButton />}
        {!local && <ChatButton />}
        {isTv && table.code && (
          <p className={styles.code} translate="no">
            {table.code}
          </p>
        )}
      </div>
    </header>
  );
}

function MatchTitles({ reveal, isCalled }: Pick<Props, 'reveal'> & { isCalled: boolean }) {
  const context = useTable();
  const { table, room } = context;
  const heading = reveal ? (room.revealHeading?.(reveal.view) ?? room.heading(reveal.view)) : room.heading(table.view);
  const mostNamed = matchMedia(NO_ROOM_FOR_NAMES).matches ? 1 : MOST_NAMED;
  return (
    <div className={styles.titles}>
      <h1>
        <span className={styles.game}>{room.game.title} · </span>
        {hasManyMatches(table) && (
          <span className={styles.match}>
            {say('match.title', { number: numberInHeat(table, table.match) })} <span>· </span>
          </span>
        )}
        {table.result && !reveal ? say('table.over') : inWords(heading)}
      </h1>
      <p className={classes(isCalled && styles.called)}>
        {isCalled ? say('table.yourTurn') : !reveal && !isSelfPaced(context) && waitingLine(table, mostNamed)}
      </p>
    </div>
  );
}

/** A crowd is never all ready, so with no clock its host has the bell to hand. */
function GoOnButton() {
  const { table, act } = useTable();
  const { isHost, seats, deadline, paused, phase } = table;
  if (!isHost || seats.length <= CROWD || !isUnderWay(table) || deadline !== null || paused) return null;
  return (
    <Button kind="main" icon="forward" data-meaning={phase} onClick={() => act({ type: 'go-on', phase })}>
      {say('host.moveOn')}
    </Button>
  );
}
