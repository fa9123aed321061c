import { type Action, isSlow, type PublicMatch } from '#table';
import { Button } from '#ui';
import { Confirm, Row } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import { hasManyMatches, numberInHeat } from './matches.ts';
import { useTable, useWall } from './TableContext.ts';

const EXTRA_SECONDS = 30;
const DAY_SECONDS = 86_400;

interface Props {
  /** Every match of the heat, to act on them all. Without this, the buttons act on the match on show. */
  readonly heat?: readonly PublicMatch[];
  onDone(): void;
}

/** Among many matches, each button names what it acts on. */
export function HostControls({ heat, onDone }: Props) {
  const { table, local, act } = useTable();
  const matches = (heat ?? [table]).filter(({ result }) => !result);
  const running = matches.filter(({ paused }) => !paused);
  const scope = heat ? 'all' : hasManyMatches(table) ? 'one' : 'only';
  const number = numberInHeat(table, table.match);
  const match = heat ? undefined : table.gameNumber;
  const order =
    (...actions: Action[]) =>
    () => {
      for (const action of actions) act(action);
      onDone();
    };
  const seconds = isSlow(table) ? DAY_SECONDS : EXTRA_SECONDS;
  const addTime = order({ type: 'add-time', phase: heat ? undefined : table.phase, seconds });
  const ringBells = order(...running.map(({ phase }): Action => ({ type: 'go-on', phase })));
  const goOn = say('host.goOn', { scope, number });

  return (
    <Row>
      {running.length > 0 && (
        <Button icon="pause" onClick={order({ type: 'pause', match })}>
          {say('host.pause', { scope, number })}
        </Button>
      )}
      {running.length < matches.length && (
        <Button icon="play" onClick={order({ type: 'resume', match })}>
          {say('host.resume', { scope, number })}
        </Button>
      )}
      {matches.some(({ deadline, paused }) => (deadline ?? paused?.secondsLeft) != null) && (
        <Button onClick={addTime}>
          {isSlow(table) ? say('host.addDay', { scope, number }) : say('host.addTime', { scope, number, seconds })}
        </Button>
      )}
      {!local &&
        running.length > 0 &&
        (heat ? (
          <Confirm action={goOn} warning={say('host.goOnWarning')} onConfirm={ringBells} />
        ) : (
          <Button onClick={ringBells}>{goOn}</Button>
        ))}
      {(table.isOwner || table.hasOwnerLeft) && (
        <Confirm
          action={say('host.end', { scope, number })}
          warning={say('host.endWarning', { scope })}
          onConfirm={order({ type: 'end', match })}
        />
      )}
    </Row>
  );
}

/** For the host, on the cover of a paused match. */
export function ResumeButtons() {
  const { table, act } = useTable();
  const isOneOfMany = hasManyMatches(table);
  const isAnotherPaused = useWall(isOneOfMany)?.some(({ match, paused }) => paused && match !== table.match);
  return (
    <>
      {isAnotherPaused && <ResumeAllButton />}
      <Button
        kind={isAnotherPaused ? 'plain' : 'main'}
        icon="play"
        onClick={() => act({ type: 'resume', match: table.gameNumber })}
      >
        {say('host.resume', { scope: isOneOfMany ? 'one' : 'only', number: numberInHeat(table, table.match) })}
      </Button>
    </>
  );
}

export function ResumeAllButton() {
  const { act } = useTable();
  return (
    <Button kind="main" icon="play" onClick={() => act({ type: 'resume' })}>
      {say('host.resume', { scope: 'all', number: 0 })}
    </Button>
  );
}
