import { useCallback, useEffect, useState } from 'react';
import { isSlow } from '#table';
import { useIsVisible } from '../../shell/index.ts';
import type { TableContext } from '../parts/index.ts';

/**
 * A player at a slow table is behind from when they look away until they have been told what they missed. While they follow
 * the game, the table hears that they have seen each phase, and so sends them no notice of it.
 */
export function useCatchUp({ table, client, connection }: TableContext) {
  const { phase, seat, result, hasSeenReveal: hasSeen } = table;
  const isPlaying = isSlow(table) && seat !== null && !result;
  const isLooking = useIsVisible() && connection === 'live';
  const [isFollowing, setFollowing] = useState(false);
  const isToFollow = isLooking && (isFollowing || hasSeen);
  if (isToFollow !== isFollowing) setFollowing(isToFollow);

  const isToTell = isPlaying && isFollowing && !hasSeen;
  useEffect(() => {
    if (isToTell) client.send({ type: 'action', action: { type: 'seen', phase } });
  }, [isToTell, client, phase]);

  return { isBehind: isPlaying && !isFollowing && !hasSeen, onCaughtUp: useCallback(() => setFollowing(true), []) };
}
