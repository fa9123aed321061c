import { useState } from 'react';
import { Button, Sheet } from '#ui';
import { OneLineForm, Row } from '../../parts/index.ts';
import { nameNow, useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';
import { putAway } from './turns.ts';

/** For a shared tablet. Not while moves may be waiting to be sent, nor where the table would shut a newcomer out. */
export function NextPupil() {
  const { table, connection } = useTable();
  const [isAsking, setAsking] = useState(false);
  const own = table.players.find(({ id }) => id === table.person);
  if (!table.homework || !own || table.settings.locked || connection !== 'live') return null;
  return (
    <>
      <Button onClick={() => setAsking(true)}>{say('turn.next')}</Button>
      {isAsking && (
        <Sheet title={say('turn.next')} onClose={() => setAsking(false)}>
          <p>{say('turn.warning', { name: nameNow(table, own) })}</p>
          <OneLineForm
            label={say('turn.word')}
            action={say('turn.putAway')}
            isMain
            onSubmit={(word) => putAway(table.id, word)}
          />
          <Row>
            <Button kind="quiet" onClick={() => putAway(table.id)}>
              {say('turn.noWord')}
            </Button>
          </Row>
        </Sheet>
      )}
    </>
  );
}
