import { useState } from 'react';
import { Refusal } from '#base';
import { Button, Sheet } from '#ui';
import { type SetAside, tokenFor } from '../../device/index.ts';
import { notifyFailure, OneLineForm, Row } from '../../parts/index.ts';
import { api, tablePath } from '../../shell/index.ts';
import { useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';
import { takeOut, workLeftBy } from './turns.ts';

/** A name starts a match, so it is asked twice. No pupil is told who has begun: only the table can say that it is taken. */
export function Begin({ name, onClose }: { name: string; onClose(): void }) {
  const { table, act } = useTable();
  const [begun, setBegun] = useState<{ work: SetAside | undefined } | null>(null);
  const [isWordWrong, setWordWrong] = useState(false);

  /** Not by `act`, which would show a taken name as an error. */
  async function begin(): Promise<void> {
    const body = { action: { type: 'join', name } };
    try {
      await api(`${tablePath(table.id)}/actions`, { method: 'POST', token: tokenFor(table.id), body });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'name-taken')) throw error;
      setBegun({ work: await workLeftBy(table.id, name) });
    }
  }

  const claim = async () => (await act({ type: 'claim', name })) && onClose();
  const work = begun?.work;
  return (
    <Sheet title={say('pupil.areYou', { name })} onClose={onClose}>
      {begun && (
        <p role="status">
          {work ? say(isWordWrong ? 'turn.wrongWord' : 'turn.begunHere', { name }) : say('pupil.begunElsewhere')}
        </p>
      )}
      {work && (
        <OneLineForm
          label={say('turn.word')}
          action={say('turn.back')}
          isMain
          onSubmit={(word) => setWordWrong(!takeOut(table.id, work, word))}
        />
      )}
      <Row>
        <Button onClick={onClose}>{say('pupil.no')}</Button>
        <Button
          kind={work ? 'quiet' : 'main'}
          data-meaning={begun !== null}
          onClick={begun ? claim : () => begin().catch(notifyFailure)}
        >
          {say(begun ? 'pupil.claim' : 'pupil.begin')}
        </Button>
      </Row>
    </Sheet>
  );
}
