import { useEffect } from 'react';
import { isSlow } from '#table';
import { Countdown, playCue, useSecondsUntil } from '#ui';
import { untilInWords } from '../../slow/index.ts';
import styles from './MatchClock.module.css';
import { useTable } from './TableContext.ts';

/** Among other matches' clocks, it is silent. */
export function MatchClock({ isSilent = false }: { isSilent?: boolean }) {
  const { table, client } = useTable();
  if (!isSlow(table)) return <TickingClock isSilent={isSilent} />;
  return table.deadline !== null && <span className={styles.until}>{untilInWords(table.deadline, client.now())}</span>;
}

/** Until a reveal is over, the clock stands at its full time. */
function TickingClock({ isSilent }: { isSilent: boolean }) {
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
