import { Button } from '#ui';
import { say } from '../messages/index.ts';
import { isAway, useTable, waiting } from '../parts/index.ts';

/** Those who are away give up their seats, and watch until they ask for one again. */
export function LeaveOutAway() {
  const { table, local, act } = useTable();
  const count = table.seats.filter(isAway).length;
  if (local || !table.isHost || count === 0) return null;
  const here = [...table.seats, ...waiting(table)].filter((person) => !isAway(person));
  const people = here.slice(0, table.seatLimit).map(({ id }) => id);
  return <Button onClick={() => act({ type: 'arrange', people })}>{say('lobby.leaveOut', { count })}</Button>;
}
