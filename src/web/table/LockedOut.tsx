import { useCallback, useEffect, useState } from 'react';
import { type Action, SHUT_OUT } from '#table';
import { Button } from '#ui';
import { DeadEnd, Details, notifyFailure, OneLineForm } from '../parts/index.ts';
import { api } from '../shell/index.ts';
import { say } from './messages/index.ts';

const RECHECK_MILLISECONDS = 2500;

interface Props {
  readonly id: string;
  readonly token: string;
  /** The table has been unlocked, this device has been admitted, or there is no longer a table. */
  onChange(): void;
}

/** What a locked table shows a stranger. One of its own players, on another device, can ask to be let in. */
export function LockedOut({ id, token, onChange }: Props) {
  const path = `tables/${encodeURIComponent(id)}`;
  const [hasAsked, setAsked] = useState(false);
  const [reason, setReason] = useState('locked');
  const recheck = useCallback(
    () =>
      api(path, { token }).then(onChange, ({ code }) => {
        if (code === 'no-such-table') onChange();
        else if (SHUT_OUT.includes(code)) setReason(code);
      }),
    [path, token, onChange],
  );
  useEffect(() => {
    recheck();
    const timer = setInterval(recheck, RECHECK_MILLISECONDS);
    return () => clearInterval(timer);
  }, [recheck]);

  const act = (action: Action) => api(`${path}/actions`, { method: 'POST', token, body: { action } });
  async function claim(name: string): Promise<boolean> {
    try {
      await act({ type: 'claim', name });
      setReason('unadmitted');
      setAsked(true);
    } catch (error) {
      notifyFailure(error);
    }
    return false;
  }
  function cancel(): void {
    setAsked(false);
    act({ type: 'leave' }).catch(notifyFailure).then(recheck);
  }

  if (reason === 'removed') return <DeadEnd title={say('join.removed')} />;
  return (
    <DeadEnd title={say('connection.locked')}>
      {reason === 'unadmitted' ? (
        <>
          <p role="status">{say('join.atTheDoor')}</p>
          <Button onClick={cancel}>{say('join.cancel')}</Button>
        </>
      ) : (
        <>
          {hasAsked && <p role="status">{say('join.turnedDown')}</p>}
          <Details summary={say('join.mine')}>
            <OneLineForm label={say('join.name')} action={say('join.ask')} onSubmit={claim} />
          </Details>
        </>
      )}
    </DeadEnd>
  );
}
