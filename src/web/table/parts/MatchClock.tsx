import { useEffect } from 'react';
import { Countdown, playCue, useSecondsUntil } from '#ui';
import { useTable } from './TableContext.ts';

/** Until a reveal is over, the clock stands at its full time. Among other matches' clocks, it is silent. */
export function MatchClock({ isSilent = false }: { isSilent?: boolean }) {
  const { table, client } = useTable();
  const { deadline, opensAt, paused } = table;
  const untilBell = useSecondsUntil(deadline, client.now);
  const isWaiting = Boolean(useSecondsUntil(opensAt, client.now));
  useEffect(() => {
    if (untilBell === 0 && !isSilent) playCue('bell');
  }, [untilBell, isSilent]);

  if (paused?.secondsLeft != null) return <Countdown seconds={paused.secondsLeft} isRunning={false} />;
  if (deadline === null || untilBell === null) return null;
  if (isWaiting && opensAt !== null)
    return <Countdown seconds={Math.ceil((deadline - opensAt) / 1000)} isRunning={false} />;
  return <Countdown seconds={untilBell} isSilent={isSilent} />;
}
