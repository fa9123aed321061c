import { useState } from 'react';
import type { PersonView } from '../../table/view.ts';
import { Button } from '../../ui/Button.tsx';
import { SeatBadge } from '../../ui/SeatBadge.tsx';
import { Note } from '../parts/Page.tsx';
import { type Place, usePlace } from '../table/place.ts';
import { say } from '../wording.ts';
import styles from './People.module.css';
import { PersonSheet } from './PersonSheet.tsx';

/** Who is here, who is connected, and whom the table waits for. */
export function People() {
  const place = usePlace();
  const { table } = place;
  const [managedId, setManagedId] = useState<number | null>(null);
  const people = [...table.seats, ...table.guests.filter(({ claims }) => claims === null)];
  const managed = people.find(({ id }) => id === managedId);
  if (people.length === 0) return <Note>{say.lobby.nobody}</Note>;
  return (
    <>
      <ul className={styles.people}>
        {people.map((person, seat) => (
          <li key={person.id} className={styles.person}>
            <SeatBadge seat={seat} name={person.name} />
            <div>
              <strong>{person.name}</strong>
              <Note>{factsOf(place, person).join(' · ')}</Note>
            </div>
            {(table.isHost || person.id === table.person) && (
              <Button
                kind="quiet"
                icon="more"
                aria-label={say.people.manage(person.name)}
                onClick={() => setManagedId(person.id)}
              />
            )}
          </li>
        ))}
      </ul>
      {managed && <PersonSheet person={managed} onClose={() => setManagedId(null)} />}
    </>
  );
}

export function factsOf({ table, local }: Place, person: PersonView): string[] {
  const seat = table.seats.indexOf(person);
  const facts = [
    person.id === table.person && say.people.you,
    person.isHost && !local && say.people.host,
    person.bot !== null && say.bot(person.bot),
    person.isHuman && !person.isConnected && say.people.away,
    seat < 0 && say.lobby.guests,
    table.waitingFor.includes(seat) && say.people.awaited,
    table.ready.includes(seat) && say.people.ready,
    person.wins > 0 && say.people.wins(person.wins),
  ];
  return facts.filter((fact) => fact !== false);
}
