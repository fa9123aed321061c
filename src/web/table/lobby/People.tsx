import { useState } from 'react';
import type { PersonView } from '#table';
import { Button, classes, SeatBadge, seatColour } from '#ui';
import { BotFace, characterOf } from '../../faces/index.ts';
import { levelName, Note, Row } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import { hasManyMatches, isAway, numberInHeat, type TableContext, useTable, watchers } from '../parts/index.ts';
import styles from './People.module.css';
import { PersonSheet } from './PersonSheet.tsx';
import { matchOf, seatOf } from './places.ts';

/** Who is here, who is connected, and whom the table waits for. */
export function People({ only }: { only?: readonly PersonView[] }) {
  const context = useTable();
  const { table } = context;
  const elsewhere = table.players.filter(({ id }) => !table.seats.some((seated) => seated.id === id));
  const people = [...table.seats, ...elsewhere, ...watchers(table)];
  return (
    <ul className={styles.people}>
      {(only ?? people).map((person) => (
        <li key={person.id} className={classes(styles.person, isAway(person) && styles.away)}>
          <PersonBadge person={person} seat={seatOf(table, person.id) ?? people.indexOf(person)} />
          <div>
            <strong>{person.name}</strong>
            <Note>{factsOf(context, person).join(' · ')}</Note>
          </div>
          <ManageButton person={person} />
        </li>
      ))}
    </ul>
  );
}

/** A bot's face, in a ring of its seat's colour, or else an initial. */
export function PersonBadge({ person, seat }: { person: PersonView; seat: number }) {
  const { room } = useTable();
  const face = person.isHuman ? undefined : characterOf(room, person.bot)?.face;
  if (!face) return <SeatBadge seat={seat} name={person.name} />;
  return (
    <span className={styles.ringed} style={{ color: seatColour(seat) }}>
      <BotFace face={face} />
    </span>
  );
}

/** For the owner: whom they have removed, and the way back. */
export function Removed() {
  const { table, local, act } = useTable();
  const removed = table.absent.filter(({ wish }) => wish === 'removed');
  if (!table.isOwner || local || removed.length === 0) return null;
  return (
    <Row>
      {removed.map(({ id, name }) => (
        <Button key={id} icon="undo" onClick={() => act({ type: 'let-back', person: id })}>
          {say('people.letBack', { name })}
        </Button>
      ))}
    </Row>
  );
}

/** For the host, and for the person themselves. */
export function ManageButton({ person, className }: { person: PersonView; className?: string }) {
  const { table, local } = useTable();
  const [isOpen, setOpen] = useState(false);
  const isSettled = table.status === 'over' && person.wish !== 'play' && person.wish !== 'watch';
  if ((!table.isHost && person.id !== table.person) || isSettled || local?.mode === 'daily') return null;
  return (
    <>
      <Button
        kind="quiet"
        icon="more"
        className={className}
        aria-label={say('people.manage', { name: person.name })}
        onClick={() => setOpen(true)}
      />
      {isOpen && <PersonSheet person={person} onClose={() => setOpen(false)} />}
    </>
  );
}

export function factsOf({ table, local }: TableContext, person: PersonView): string[] {
  const { id, wish } = person;
  const seat = table.seats.findIndex((seated) => seated.id === id);
  const match = hasManyMatches(table) ? matchOf(table, id) : undefined;
  const waiting = table.next.includes(id) ? say('lobby.playsNext') : say('lobby.waits');
  const facts = [
    person.id === table.person && say('people.you'),
    person.isOwner && !local && say('people.host'),
    person.isHost && !person.isOwner && say('people.standIn'),
    person.bot !== null && say('people.bot', { level: levelName(person.bot) }),
    wish === 'gone' && say('people.gone'),
    wish === 'removed' && say('people.removed'),
    isAway(person) && wish !== 'gone' && wish !== 'removed' && say('people.away'),
    match !== undefined && say('people.inMatch', { number: numberInHeat(table, match.number) }),
    seatOf(table, id) === undefined && (wish === 'play' ? waiting : say('lobby.guests')),
    table.waitingFor.includes(seat) && say('people.awaited'),
    table.ready.includes(seat) && say('people.ready'),
    person.wins > 0 && say('people.wins', { wins: person.wins }),
  ];
  return facts.filter((fact) => fact !== false);
}
