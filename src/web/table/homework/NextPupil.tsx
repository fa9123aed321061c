import { newToken } from '../../device/index.ts';
import { Confirm } from '../../parts/index.ts';
import { nameNow, useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';
import { changeTurn } from './turns.ts';

/** For a shared tablet. Not while moves may be waiting to be sent, nor where the table would shut a newcomer out. */
export function NextPupil() {
  const { table, connection } = useTable();
  const own = table.players.find(({ id }) => id === table.person);
  if (!table.homework || !own || table.settings.locked || connection !== 'live') return null;
  return (
    <Confirm
      action={say('turn.next')}
      warning={say('turn.warning', { name: nameNow(table, own) })}
      onConfirm={() => changeTurn(table, newToken())}
    />
  );
}
