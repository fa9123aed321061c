import { useState } from 'react';
import { Button } from '#ui';
import { useTable } from '../../parts/index.ts';
import { say } from './messages/index.ts';
import { PlaylistSheet } from './PlaylistSheet.tsx';

/** The owner's way to plan an evening, or to change what is left of one. */
export function PlaylistButton({ kind }: { kind?: 'plain' | 'quiet' }) {
  const { table, local } = useTable();
  const [isOpen, setOpen] = useState(false);
  if (local || !table.isOwner) return null;
  const title = table.evening.playlist?.length ? say('change') : say('plan');
  return (
    <>
      <Button kind={kind} icon="list" onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && <PlaylistSheet title={title} onClose={() => setOpen(false)} />}
    </>
  );
}
