import type { TableView } from '#table';
import { notifyFailure } from '../../parts/index.ts';
import { openRoom, useShell } from '../../shell/index.ts';
import { type TableContext, useTable, waiting } from '../parts/index.ts';

/** So few can explain a game to each other. */
const FEW_FRIENDS = 4;

/** A few friends who want one game meet no step before it. Anybody else is shown a new game first, all together. */
export function learnsTogether({ isNextGameNew, evening, next, nextMatches }: TableView): boolean {
  return isNextGameNew && (Boolean(evening.playlist?.length) || nextMatches.length > 1 || next.length > FEW_FRIENDS);
}

/** For those few friends, the lobby plays a new game's how-to while they gather. */
export function hasReel({ table, room, local }: TableContext): boolean {
  const isFew = !learnsTogether(table) && waiting(table).length === 0 && table.register.length <= FEW_FRIENDS;
  return !local && table.isNextGameNew && room.howTo !== undefined && isFew;
}

/** How every screen starts the next heat. The answer resolves to whether the table accepted. */
export function useStart(): () => Promise<boolean> {
  const { table, local, act } = useTable();
  const shell = useShell();
  return async () => {
    if (local || !learnsTogether(table)) return act({ type: 'start' });
    const room = await openRoom(shell, table.nextGame).catch(notifyFailure);
    return room ? act({ type: 'start', howTo: room.howTo !== undefined }) : false;
  };
}
