import { LinkButton } from '#ui';
import { href } from '../../shell/index.ts';
import { useTable } from '../parts/index.ts';
import { say } from './messages/index.ts';

/** For the owner of a class's table, once a game has begun there. A TV is for the whole class to see, so it has none. */
export function ReportButton() {
  const { table, room, local, isTv } = useTable();
  const isClass = table.settings.readAlong || table.register.length > 0 || table.pack !== null;
  const hasBegun = table.status !== 'lobby' || table.gameNumber > 1;
  if (!table.isOwner || local || isTv || !room.report || !isClass || !hasBegun) return null;
  return (
    <LinkButton icon="list" href={href('report', table.id)}>
      {say('report')}
    </LinkButton>
  );
}
