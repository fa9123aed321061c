import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { say } from '../wording.ts';
import { usePlace } from './place.ts';

export function RulesButton() {
  const { room } = usePlace();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        kind="quiet"
        icon="rules"
        aria-label={say.table.rules}
        title={say.table.rules}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Sheet title={say.table.rulesOf(room.game.title)} onClose={() => setOpen(false)}>
          <room.Rules />
        </Sheet>
      )}
    </>
  );
}
