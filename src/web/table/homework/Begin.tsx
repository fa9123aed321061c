import { useState } from 'react';
import { Refusal } from '#base';
import { Button, Sheet } from '#ui';
import { tokenFor } from '../../device/index.ts';
import { notifyFailure, Row } from '../../parts/index.ts';
import { api, tablePath } from '../../shell/index.ts';
import { useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';
import { changeTurn, tokenLeftBy } from './turns.ts';

/** A name starts a match, so it is asked twice. No pupil is told who has begun: only the table can say that it is taken. */
export function Begin({ name, onClose }: { name: string; onClose(): void }) {
  const { table, act } = useTable();
  const [begun, setBegun] = useState<{ token: string | undefined } | null>(null);

  /** Not by `act`, which would show a taken name as an error. */
  async function begin(): Promise<void> {
    const body = { action: { type: 'join', name } };
    try {
      await api(`${tablePath(table.id)}/actions`, { method: 'POST', token: tokenFor(table.id), body });
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'name-taken')) throw error;
      setBegun({ token: await tokenLeftBy(table.id, name) });
    }
  }

  function nextStep(): { note?: string; label: string; take(): void } {
    if (!begun) return { label: say('pupil.begin'), take: () => begin().catch(notifyFailure) };
    const { token } = begun;
    if (token) {
      return { note: say('turn.begunHere', { name }), label: say('turn.back'), take: () => changeTurn(table, token) };
    }
    const claim = async () => (await act({ type: 'claim', name })) && onClose();
    return { note: say('pupil.begunElsewhere'), label: say('pupil.claim'), take: claim };
  }

  const { note, label, take } = nextStep();
  return (
    <Sheet title={say('pupil.areYou', { name })} onClose={onClose}>
      {note && <p role="status">{note}</p>}
      <Row>
        <Button onClick={onClose}>{say('pupil.no')}</Button>
        <Button kind="main" data-meaning={begun !== null} onClick={take}>
          {label}
        </Button>
      </Row>
    </Sheet>
  );
}
