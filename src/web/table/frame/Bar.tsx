import { useEffect } from 'react';
import { allOf, inWords } from '#base';
import { Button, Countdown, classes, playCue, useSecondsUntil } from '#ui';
import { say } from '../messages/index.ts';
import { ChatButton, CROWD, isOwnTurn, RulesButton, SoundButton, type TableContext, useTable } from '../parts/index.ts';
import styles from './Bar.module.css';
import { HintButton } from './HintButton.tsx';

const NO_ROOM_FOR_NAMES = '(max-width: 48rem)';
const MOST_NAMED = 3;

interface Props {
  /** The reveal that is on show, whose view may be older than the table's. */
  readonly reveal: { readonly view: unknown } | null;
  onMenu(): void;
}

export function Bar({ reveal, onMenu }: Props) {
  const context = useTable();
  const { table, room, client, local, isTv } = context;
  const isCalled = isOwnTurn(context) && !reveal;
  const heading = reveal ? (room.revealHeading?.(reveal.view) ?? room.heading(reveal.view)) : room.heading(table.view);
  return (
    <header className={styles.bar}>
      <Button kind="quiet" icon="menu" aria-label={say('table.menu')} onClick={onMenu} />
      <div className={styles.titles}>
        <h1>
          <span className={styles.game}>{room.game.title} · </span>
          {table.status === 'over' ? say('table.over') : inWords(heading)}
        </h1>
        <p className={classes(isCalled && styles.called)}>
          {isCalled ? say('table.yourTurn') : !reveal && waiting(context)}
        </p>
      </div>
      <div className={styles.tools}>
        <span className={styles.clock}>
          <TableClock key={table.phase} />
        </span>
        {isTv && <GoOnButton />}
        {local?.canTakeBack && (
          <Button
            kind="quiet"
            icon="undo"
            data-meaning={local.takeBacks}
            aria-label={say('table.takeBack')}
            onClick={() => client.takeBack?.()}
          />
        )}
        {table.settings.hints && room.game.coach && table.seat !== null && <HintButton isOffered={isCalled} />}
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

/** A crowd is never all ready, so with no clock its host has the bell to hand. */
function GoOnButton() {
  const { table, act } = useTable();
  const { isHost, seats, status, deadline, paused, phase } = table;
  if (!isHost || seats.length <= CROWD || status !== 'playing' || deadline !== null || paused) return null;
  return (
    <Button kind="main" icon="forward" data-meaning={phase} onClick={() => act({ type: 'go-on', phase })}>
      {say('host.moveOn')}
    </Button>
  );
}

function waiting({ table: { waitingFor, seats, paused } }: TableContext): string {
  if (paused) return say('table.paused');
  const awaited = seats.filter((_, seat) => waitingFor.includes(seat));
  const away = awaited.filter(({ isConnected, bot }) => !isConnected && !bot);
  const fits = (count: number) => count <= (matchMedia(NO_ROOM_FOR_NAMES).matches ? 1 : MOST_NAMED);
  // Where not all can be named, it is somebody whose phone is dead that matters.
  const named = fits(awaited.length) ? awaited : fits(away.length) ? away : [];
  const names = named.map((person) => (away.includes(person) ? say('table.away', { name: person.name }) : person.name));
  const count = awaited.length - names.length;
  if (names.length === 0) return count > 0 ? say('table.waitingForCount', { count }) : '';
  return say('table.waitingFor', { names: allOf(count > 0 ? [...names, say('table.others', { count })] : names) });
}

/** Until a reveal is over, the clock stands at its full time. */
function TableClock() {
  const { table, client } = useTable();
  const { deadline, opensAt, paused } = table;
  const untilBell = useSecondsUntil(deadline, client.now);
  const isWaiting = Boolean(useSecondsUntil(opensAt, client.now));
  useEffect(() => {
    if (untilBell === 0) playCue('bell');
  }, [untilBell]);

  if (paused?.secondsLeft != null) return <Countdown seconds={paused.secondsLeft} isRunning={false} />;
  if (deadline === null || untilBell === null) return null;
  if (isWaiting && opensAt !== null)
    return <Countdown seconds={Math.ceil((deadline - opensAt) / 1000)} isRunning={false} />;
  return <Countdown seconds={untilBell} />;
}
