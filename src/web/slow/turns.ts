/** Whose turn it is at this device's slow tables. The home page loads this only if it has any. */
import { allOf } from '#base';
import { deadlineInWords, type TableView } from '#table';
import { forgetTable, type Visit } from '../device/index.ts';
import { api, loadWords, tablePath } from '../shell/index.ts';
import { say } from './messages/index.ts';

export interface Turn {
  /** When the viewer's own move is due, if the table waits for them. */
  readonly dueAt?: number;
  /** The table may have gone on to another. */
  readonly game: string;
  inWords(): string;
}

/** By table. One that can't be reached is left out. */
export async function turnsAt(visits: readonly Visit[]): Promise<Map<string, Turn>> {
  const turns = new Map<string, Turn>();
  async function ask({ id, token }: Visit): Promise<void> {
    try {
      turns.set(id, turnIn(await api<TableView>(tablePath(id), { token })));
    } catch (error) {
      if ((error as { code?: string }).code === 'no-such-table') await forgetTable(id, null);
    }
  }
  await Promise.all([loadWords('rest'), ...visits.map(ask)]);
  return turns;
}

function turnIn({ game, status, result, paused, seat, seats, waitingFor, deadline }: TableView): Turn {
  if (status === 'lobby') return { game, inWords: () => say('turn.lobby') };
  if (result) return { game, inWords: () => say('turn.over') };
  if (paused) return { game, inWords: () => say('turn.paused') };
  if (seat !== null && waitingFor.includes(seat) && !seats[seat]?.bot && deadline !== null) {
    return { game, dueAt: deadline, inWords: () => say('turn.own', { when: deadlineInWords(deadline, Date.now()) }) };
  }
  const names = seats.filter((_, other) => waitingFor.includes(other)).map(({ name }) => name);
  return { game, inWords: () => say('turn.others', { names: allOf(names) }) };
}
