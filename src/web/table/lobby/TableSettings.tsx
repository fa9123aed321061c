import { MOST_SEATS } from '#table';
import { Confirm, notifyFailure, Switch } from '../../parts/index.ts';
import { goInstead, href } from '../../shell/index.ts';
import { PaceField } from '../../slow/index.ts';
import { say } from '../messages/index.ts';
import { useTable, useUnanswered } from '../parts/index.ts';
import { PrivateLink } from './PrivateLink.tsx';

type SettingName = 'hints' | 'aids' | 'split' | 'leadersMeet' | 'locked' | 'chat' | 'readAlong';

/** Everybody can see it, and the owner changes it. */
export function Setting({ name, note }: { name: SettingName; note?: string }) {
  const { table, act } = useTable();
  const unanswered = useUnanswered('configure');
  return (
    <Switch
      label={say(`setting.${name}`)}
      note={note}
      value={unanswered.findLast((change) => name in change)?.[name] ?? table.settings[name]}
      onChange={table.isOwner ? (value) => act({ type: 'configure', [name]: value }) : null}
    />
  );
}

/** Whether the table is slow, and how slow. */
export function Pace() {
  const { table, room, act } = useTable();
  const { slowHours = table.settings.slowHours } =
    useUnanswered('configure').findLast((change) => 'slowHours' in change) ?? {};
  if (room.game.needsPresence) return null;
  return (
    <PaceField
      hours={slowHours}
      mayBeLive
      onChange={table.isOwner ? (hours) => act({ type: 'configure', slowHours: hours }) : null}
    />
  );
}

/** The owner's switches, which outlast any one game. */
export function TableSettings() {
  const { table, room, local } = useTable();
  const isOnlineOwner = table.isOwner && !local;
  const isAtDesk = room.Overview && table.players.every(({ id }) => id !== table.person);
  const mayReadAlong = isOnlineOwner && !table.homework && (isAtDesk || table.settings.readAlong);
  return (
    <>
      <div>
        {isOnlineOwner && !table.homework && <Pace />}
        {room.game.coach && <Setting name="hints" />}
        <Setting name="aids" note={say('settingNote.aids')} />
        {isOnlineOwner && <Setting name="split" note={say('settingNote.split', { seats: MOST_SEATS })} />}
        {mayReadAlong && <Setting name="readAlong" note={say('settingNote.readAlong')} />}
        {isOnlineOwner && <Setting name="chat" />}
        {isOnlineOwner && <Setting name="locked" />}
      </div>
      {isOnlineOwner && <PrivateLink />}
      {isOnlineOwner && <DeleteTable />}
    </>
  );
}

export function DeleteTable() {
  const { table, client } = useTable();
  const isClass = table.settings.readAlong;
  async function remove(): Promise<void> {
    await client.delete();
    if (isClass) goInstead(href('teach'));
  }
  return (
    <Confirm
      action={say('host.delete')}
      warning={isClass ? say('host.deleteClassWarning') : say('host.deleteWarning')}
      onConfirm={() => remove().catch(notifyFailure)}
    />
  );
}
