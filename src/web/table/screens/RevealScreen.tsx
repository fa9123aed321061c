import { startTransition, useEffect, useState } from 'react';
import { Button, classes, FoldingScreen, Later, playCue } from '#ui';
import { say } from '../messages/index.ts';
import { isAgainstClock, type TableContext, useTable } from '../parts/index.ts';
import styles from './Screen.module.css';
import { Screen } from './Screen.tsx';

interface Shown {
  readonly match: number | null;
  readonly phase: string;
  readonly view: unknown;
  /** When its time is up. `null` for a reveal that the player asked to see again. */
  readonly until: number | null;
}

/**
 * Opens a reveal when a phase begins with one. It closes by itself when its time is up, if a clock then starts or
 * nobody is there to close it; otherwise a player may study it for as long as they like. One who `isBehind` is shown it as
 * they catch up.
 */
export function useReveal({ table, client, room, local, act }: TableContext, isBehind: boolean) {
  const { match, phase, view, opensAt, paused, seat } = table;
  const [shown, setShown] = useState<Shown | null>(null);
  const [latestPhase, setLatestPhase] = useState<string | null>(null);

  if (phase !== latestPhase) {
    setLatestPhase(phase);
    if (room.Reveal && opensAt !== null && client.now() < opensAt && !table.hasSeenReveal && !isBehind)
      setShown({ match, phase, view, until: opensAt });
    else if (isAgainstClock(table) || shown?.match !== match) setShown(null);
  }

  const isPlayer = seat !== null || local !== undefined;
  const until = shown?.until && (shown.phase === phase ? opensAt : shown.until);
  const closesAt = !paused && (isAgainstClock(table) || !isPlayer) && until;
  useEffect(() => {
    if (!closesAt) return;
    const timer = setTimeout(() => setShown(null), closesAt - client.now());
    return () => clearTimeout(timer);
  }, [closesAt, client]);

  return {
    shown: !table.result && !paused ? shown : null,
    repeat: () => setShown({ match, phase, view, until: null }),
    close(): void {
      if (isPlayer && shown?.until && client.now() < shown.until) act({ type: 'seen', phase: shown.phase });
      // The next screen takes a slow phone some frames to build, and the tap is answered first.
      startTransition(() => setShown(null));
    },
  };
}

export function RevealScreen({ view, onClose }: { view: unknown; onClose(): void }) {
  const { room, names, isTv } = useTable();
  const [isClosing, setClosing] = useState(false);
  useEffect(() => playCue('reveal'), []);

  function close(): void {
    if (isClosing) return;
    setClosing(true);
    onClose();
  }

  return (
    <>
      <FoldingScreen className={classes(styles.column, isClosing && styles.closing)}>
        <Screen>
          <Later>{room.Reveal && <room.Reveal view={view} names={names} />}</Later>
        </Screen>
      </FoldingScreen>
      {!isTv && (
        <div className={styles.footer}>
          <Button kind="main" onClick={close}>
            {say('table.continue')}
          </Button>
        </div>
      )}
    </>
  );
}
