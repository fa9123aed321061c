import { useEffect } from 'react';
import { playCue, recall, remember, useWakeLock } from '#ui';
import { preferences } from '../../device/index.ts';
import { notify, useTitle } from '../../parts/index.ts';
import { message, say } from '../messages/index.ts';
import { isAgainstClock, type TableContext } from './TableContext.ts';

/** Says that the screen may go dark: only on a phone, and only once, so that a reload doesn't cover the game with it. */
export function warnOfDimming(): void {
  if (!recall('knowsOfDimming', false) && matchMedia('(pointer: coarse)').matches) notify(message('table.mayDim'));
  remember('knowsOfDimming', true);
}

export function isOwnTurn({ table: { seat, seats, waitingFor, paused } }: TableContext): boolean {
  return seat !== null && waitingFor.includes(seat) && !seats[seat]?.bot && !paused;
}

/** Says "your turn" by sound, vibration and the tab's title, and keeps the screen awake. Answers what to announce. */
export function useTurnAlert(context: TableContext, isRevealing: boolean): string {
  const { table, room, isTv } = context;
  const isCalled = isOwnTurn(context);
  useTitle(isCalled && say('table.yourTurn'), room.game.title);
  useWakeLock(isAgainstClock(table) || isTv, warnOfDimming);

  const call = isCalled && !isRevealing ? table.phase : null;
  useEffect(() => {
    if (call === null) return;
    playCue('turn');
    // Browsers refuse to vibrate, loudly, until the page has been touched.
    if (preferences.get().sound && navigator.userActivation.hasBeenActive) navigator.vibrate?.(80);
  }, [call]);

  return call === null ? '' : say('table.yourTurnIn', { heading: room.heading(table.view) });
}
