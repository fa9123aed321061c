import { use } from 'react';
import { Button } from '#ui';
import { prefer, preferences } from '../../device/index.ts';
import { Details, Note, OneLineForm, Row } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import { guestStatus } from './guest-status.ts';
import { JoiningContext } from './JoiningContext.ts';
import { RegisterForm } from './Register.tsx';
import { ownGuest, useTable, watchers } from './TableContext.ts';

/** For a device with no seat: take one, wait for one, or ask for one's own back. */
export function JoinForm() {
  const context = useTable();
  const { table, act } = context;
  const { typed, onType } = use(JoiningContext);
  const isFull = table.players.length >= table.seatLimit;
  if (ownGuest(table) || table.wish === 'removed') {
    return (
      <>
        <p role="status">{guestStatus(context)}</p>
        <GuestButton />
      </>
    );
  }

  async function join(name: string): Promise<boolean> {
    const isIn = await act({ type: 'join', name });
    if (isIn) prefer({ name: name.trim() });
    return isIn;
  }

  const isLockedOut = table.settings.locked && !table.isOwner && table.wish === null;
  if (table.register.length > 0 && !table.isOwner && !isLockedOut) return <RegisterForm />;
  const people = [...table.players, ...watchers(table), ...table.absent].filter(
    ({ id, wish }, index, all) =>
      wish !== null && wish !== 'removed' && all.findIndex((other) => other.id === id) === index,
  );
  return (
    <>
      {isLockedOut && <p role="status">{say('connection.locked')}</p>}
      {isFull && !isLockedOut && <p role="status">{say('join.full', { seats: table.players.length })}</p>}
      {table.isHost && table.hasRoom && <Note>{say('join.hostToo')}</Note>}
      {!isLockedOut && (
        <OneLineForm
          label={say('join.name')}
          action={table.hasRoom ? say('join.sit') : say('join.queue')}
          initial={typed ?? preferences.get().name}
          autoComplete="nickname"
          enterKeyHint="go"
          isMain
          onInput={({ currentTarget }) => onType(currentTarget.value)}
          onSubmit={join}
        />
      )}
      {people.length > 0 && !table.isHost && table.wish === null && (
        <Details summary={say('join.mine')}>
          <Row>
            {people.map(({ id, name }) => (
              <Button key={id} onClick={() => act({ type: 'claim', person: id })}>
                {say('join.iAm', { name })}
              </Button>
            ))}
          </Row>
        </Details>
      )}
    </>
  );
}

/** A guest's way to change their mind. */
export function GuestButton() {
  const { table, act } = useTable();
  const guest = ownGuest(table);
  if (!guest) return null;
  if (guest.claims !== null) return <Button onClick={() => act({ type: 'leave' })}>{say('join.cancel')}</Button>;
  if (guest.wish === 'play' && !table.hasRoom) {
    return <Button onClick={() => act({ type: 'watch' })}>{say('join.justWatch')}</Button>;
  }
  return (
    <Button kind="main" onClick={() => act({ type: 'join', name: guest.name })}>
      {table.hasRoom ? say('join.sit') : say('join.playNext')}
    </Button>
  );
}
