import { tokenFor } from '../../device/index.ts';
import { Confirm, CopyLink, Note, notifyFailure, Switch, useAddresses } from '../../parts/index.ts';
import { href } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { usePending, useTable } from '../parts/index.ts';

/** The owner's switches, which outlast any one game. */
export function TableSettings() {
  const { table, room, client, local, act } = useTable();
  const pending = usePending();
  const unanswered = pending.flatMap((request) =>
    request.type === 'action' && request.action.type === 'configure' ? [request.action] : [],
  );
  const setting = (name: 'hints' | 'locked' | 'chat') => (
    <Switch
      label={say(`setting.${name}`)}
      value={unanswered.findLast((change) => name in change)?.[name] ?? table.settings[name]}
      onChange={table.isOwner ? (value) => act({ type: 'configure', [name]: value }) : null}
    />
  );
  const isOnlineOwner = table.isOwner && !local;
  return (
    <>
      <div>
        {room.game.coach && setting('hints')}
        {isOnlineOwner && setting('chat')}
        {isOnlineOwner && setting('locked')}
      </div>
      {isOnlineOwner && <PrivateLink />}
      {isOnlineOwner && (
        <Confirm
          action={say('host.delete')}
          warning={say('host.deleteWarning')}
          onConfirm={() => client.delete().catch(notifyFailure)}
        />
      )}
    </>
  );
}

function PrivateLink() {
  const { id } = useTable().table;
  const { address } = useAddresses();
  return (
    <div>
      <CopyLink label={say('host.privateLink')} link={() => `${address}${href('table', id)}?key=${tokenFor(id)}`} />
      <Note>{say('host.privateNote')}</Note>
    </div>
  );
}
