import { useEffect, useState } from 'react';
import { useTable, useWall } from '../parts/index.ts';
import { advance, applaud, nextChange, OPENING } from './show.ts';

/** Runs a TV's show. `onCounted` tells it that the finale on show has named its winner. */
export function useShow() {
  const { client, room } = useTable();
  const wall = useWall();
  const [show, setShow] = useState({ ...OPENING, hasReveals: room.Reveal !== undefined });
  if (wall && wall !== show.matches) setShow(advance(show, wall, client.now()));

  useEffect(() => {
    const due = nextChange(show);
    if (due === null) return;
    const timer = setTimeout(() => setShow((now) => advance(now, now.matches, client.now())), due - client.now());
    return () => clearTimeout(timer);
  }, [show, client]);

  return {
    match: wall?.find(({ gameNumber }) => gameNumber === show.match),
    reveal: show.turn?.reveal ?? undefined,
    /** The matches whose finales are still to come. */
    uncounted: show.waiting.flatMap(({ match, reveal }) => (reveal ? [] : match)),
    onCounted: () => setShow((now) => applaud(now, client.now())),
  };
}
