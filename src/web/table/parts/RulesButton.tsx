import { useState } from 'react';
import { Button, Sheet } from '#ui';
import { say } from '../messages/index.ts';
import { useTable } from './TableContext.ts';

/** Without a label, it is an icon for a bar. */
export function RulesButton({ label }: { label?: string }) {
  const { table, room } = useTable();
  const { min, max } = room.game.players;
  const { status, seats, nextMatches, person } = table;
  const ownNext = nextMatches.find((ids) => ids.some((id) => id === person)) ?? nextMatches[0];
  const players = (status === 'lobby' && ownNext ? ownNext : seats).length;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        kind={label ? 'plain' : 'quiet'}
        icon="rules"
        aria-label={label ?? say('table.rules')}
        title={say('table.rules')}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && (
        <Sheet title={say('table.rulesOf', { title: room.game.title })} onClose={() => setOpen(false)}>
          <room.Rules options={table.playedOptions ?? table.options} players={Math.min(Math.max(players, min), max)} />
        </Sheet>
      )}
    </>
  );
}
