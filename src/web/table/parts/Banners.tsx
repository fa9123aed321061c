import { Button, LinkButton } from '#ui';
import { href } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { Banner } from './Banner.tsx';
import { guestStatus } from './guest-status.ts';
import { GuestButton } from './JoinForm.tsx';
import { JoinButton } from './Joining.tsx';
import { LinkBanner } from './LinkBanner.tsx';
import { ownGuest, useTable } from './TableContext.ts';

/** Whatever this device must know, or answer, about its place at the table. */
export function Banners() {
  const { table, room, connection, local, isTv, act } = useTable();
  const own = table.seat === null ? undefined : table.seats[table.seat];
  const claims = table.guests.filter(({ id }) => table.mayAdmit.includes(id));
  const isResting =
    own && !table.homework && table.status === 'over' && !table.next.includes(own.id) && own.wish === 'play';
  return (
    <>
      {connection !== 'live' && <Banner text={say(`connection.${connection}`)} isAlarm />}
      {!local && <LinkBanner />}
      {table.settings.readAlong && !table.homework && table.status === 'lobby' && !table.isOwner && !isTv && (
        <Banner icon="chat" text={say('lobby.readAlong')} />
      )}
      {claims.map(({ id, name }) => (
        <Banner key={id} text={say('join.claim', { name })}>
          <Button kind="main" onClick={() => act({ type: 'admit', guest: id })}>
            {say('join.admit')}
          </Button>
          <Button onClick={() => act({ type: 'remove', person: id })}>{say('join.refuse')}</Button>
        </Banner>
      ))}
      {isResting && (
        <Banner
          text={say('join.rests', { isSplit: table.settings.split, title: room.game.title, seats: table.seatLimit })}
        />
      )}
      {own?.bot && !table.result && (
        <Banner icon="bot" text={say('people.botIsPlaying')}>
          <Button kind="main" onClick={() => act({ type: 'set-bot', person: own.id, level: null })}>
            {say('people.takeMineBack')}
          </Button>
        </Banner>
      )}
      {isTv && table.isOwner && table.status === 'lobby' && table.seats.some(({ isOwner }) => isOwner) && (
        <Banner text={say('join.seatedTv')}>
          <LinkButton href={href('table', table.id)}>{say('invite.leaveTv')}</LinkButton>
        </Banner>
      )}
      {!own && !local && !isTv && !table.homework && table.status !== 'lobby' && <Latecomer />}
    </>
  );
}

function Latecomer() {
  const context = useTable();
  const { table, act } = context;
  const kept = table.keptSeat === null ? undefined : table.seats[table.keptSeat];
  if (kept) {
    return (
      <Banner icon="bot" text={say('people.botIsPlaying')}>
        <Button kind="main" onClick={() => act({ type: 'join', name: kept.name })}>
          {say('people.takeMineBack')}
        </Button>
      </Banner>
    );
  }
  if (ownGuest(table) || table.wish === 'removed') {
    return (
      <Banner text={guestStatus(context)}>
        <GuestButton />
      </Banner>
    );
  }
  if (table.isHost && table.wish === null) return null;
  return (
    <Banner text={guestStatus(context)}>
      <JoinButton />
    </Banner>
  );
}
