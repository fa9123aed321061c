import type { CSSProperties } from 'react';
import { range } from '#base';
import type { PersonView } from '#table';
import { Icon, seatColour } from '#ui';
import { say } from '../messages/index.ts';
import { CROWD, useTable, watchers } from '../parts/index.ts';
import { factsOf, ManageButton, People, PersonBadge } from './People.tsx';
import styles from './Seats.module.css';

const SEATS_IN_A_ROW = 4;

/** Who has sat down, each behind a screen of their own colour, and the seats that are still open. Bare, it lists no watchers, and takes no taps. */
export function Seats({ isBare }: { isBare?: boolean }) {
  const { table, room } = useTable();
  const { seats } = table;
  if (seats.length > CROWD) return <People />;
  const drawn = Math.min(room.game.players.max, CROWD, Math.max(SEATS_IN_A_ROW, seats.length + 1));
  return (
    <>
      <ul className={styles.seats} aria-label={say('lobby.players')}>
        {seats.map((person, seat) => (
          <TakenSeat key={person.id} person={person} seat={seat} isBare={isBare} />
        ))}
        {range(Math.max(0, drawn - seats.length)).map((open) => (
          <li key={`open ${open}`} className={styles.open}>
            <Panels />
            <small>{say('lobby.openSeat')}</small>
          </li>
        ))}
      </ul>
      {!isBare && watchers(table).length > 0 && <People only={watchers(table)} />}
    </>
  );
}

function TakenSeat({ person, seat, isBare }: { person: PersonView; seat: number; isBare?: boolean }) {
  const context = useTable();
  return (
    <li className={styles.taken} style={{ '--seat': seatColour(seat) } as CSSProperties}>
      <span className={styles.head}>
        <PersonBadge person={person} seat={seat} />
      </span>
      <Panels />
      {(person.isOwner || person.bot) && !(person.isOwner && context.local) && (
        <span className={styles.mark}>
          <Icon name={person.bot ? 'bot' : 'crown'} />
        </span>
      )}
      <strong title={person.name}>
        <bdi>{person.name}</bdi>
      </strong>
      <small>{factsOf(context, person).join(' · ')}</small>
      {!isBare && <ManageButton person={person} className={styles.manage} />}
    </li>
  );
}

function Panels() {
  return (
    <svg viewBox="0 0 96 50" className={styles.panels} aria-hidden="true">
      <path d="M2 2l24 8v38L2 40zM70 10l24-8v38l-24 8z" />
      <path d="M26 10h44v38H26z" />
      <path d="M31 15h34v28H31zM7 9l14 4.6v27.4L7 36.4zM89 9l-14 4.6v27.4l14-4.6z" />
    </svg>
  );
}
