import type { PersonView } from '#table';
import { Button } from '#ui';
import { useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';

export function MuteButton({ person: { id, wish } }: { person: PersonView }) {
  const { table, local, act } = useTable();
  const isMuted = table.muted.includes(id);
  if (!table.isOwner || local || wish === null || id === table.person) return null;
  if (!table.settings.readAlong && !isMuted) return null;
  return (
    <Button onClick={() => act({ type: 'mute', person: id, muted: !isMuted })}>
      {say(isMuted ? 'unmute' : 'mute')}
    </Button>
  );
}
