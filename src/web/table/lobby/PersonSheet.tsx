import { inWords, sentences } from '#base';
import type { Action, PersonView } from '#table';
import { Button, Sheet } from '#ui';
import { prefer } from '../../device/index.ts';
import { botTitle, characterOf, Introduction } from '../../faces/index.ts';
import { Confirm, OneLineForm, Row, Select } from '../../parts/index.ts';
import { MuteButton } from '../desk/index.ts';
import { say } from '../messages/index.ts';
import { Leave, type TableContext, useTable, waiting, watchers } from '../parts/index.ts';
import { matchOf } from './places.ts';
import { useLevels } from './Seating.tsx';

/** What the host can do about one person, or a person about themselves. */
export function PersonSheet({ person, onClose }: { person: PersonView; onClose(): void }) {
  const context = useTable();
  const { levels, middling } = useLevels();

  async function order(action: Action): Promise<boolean> {
    const isDone = await context.act(action);
    if (isDone && action.type === 'rename' && person.id === context.table.person) prefer({ name: action.name.trim() });
    if (isDone) onClose();
    return isDone;
  }

  const { table, room, local } = context;
  const character = characterOf(room, person.bot);
  const isOwn = person.id === table.person;
  const isInPlay = matchOf(table, person.id)?.status === 'playing';
  const isSettled = matchOf(table, person.id)?.status === 'over';
  const isThere = person.wish === 'play' || person.wish === 'watch';
  const isBot = person.wish === null;
  const mayRename =
    (isOwn && (table.isOwner || !table.namesKept.includes(person.id))) || isBot || (isThere && table.isOwner);
  const mayRemove = !isOwn && (isBot ? !isInPlay : isThere && table.isOwner && !person.isOwner);
  const remove = () => order({ type: 'remove', person: person.id });
  const warnings = [
    !local && say('people.removeWarning', { name: person.name }),
    isInPlay && !table.homework && say('people.goingWarning'),
  ];
  const removeWarning = inWords(sentences(warnings.filter((warning) => warning !== false)));
  const isRemovalLight = isBot || (local && !isInPlay);

  return (
    <Sheet title={person.name} onClose={onClose}>
      {mayRename && (
        <OneLineForm
          label={say('people.name')}
          action={say('people.rename')}
          initial={person.name}
          onSubmit={(name) => order({ type: 'rename', person: person.id, name })}
        />
      )}
      {person.bot !== null && !isSettled && (
        <Select
          label={say('lobby.botLevel')}
          value={person.bot}
          choices={levels.map((value) => ({ value, label: botTitle(room, value) }))}
          onChange={(level) => context.act({ type: 'set-bot', person: person.id, level })}
        />
      )}
      {character && <Introduction character={character} />}
      <Row>
        {offers(context, person, middling).map(([label, action]) => (
          <Button key={label} onClick={() => order(action)}>
            {label}
          </Button>
        ))}
        {!table.homework && <MuteButton person={person} />}
        {table.isOwner && !local && !table.homework && isThere && !person.isOwner && (
          <Confirm
            action={say('people.makeHost')}
            warning={say('people.makeHostWarning', { name: person.name })}
            onConfirm={() => order({ type: 'pass-host', person: person.id })}
          />
        )}
        {mayRemove && isRemovalLight && <Button onClick={remove}>{say('people.remove')}</Button>}
        {mayRemove && !isRemovalLight && (
          <Confirm action={say('people.remove')} warning={removeWarning} onConfirm={remove} />
        )}
        {isOwn && <Leave />}
      </Row>
    </Sheet>
  );
}

type Offer = readonly [label: string, action: Action];

function offers({ table, local }: TableContext, subject: PersonView, level: string): Offer[] {
  if (table.homework) return [];
  const { id: person, isHuman, bot, name } = subject;
  const ids = table.players.map(({ id }) => id);
  const seat = ids.indexOf(person);
  const others = ids.filter((id) => id !== person);
  const seatedAt = (place: number): Action => ({
    type: 'arrange',
    people: [...others.slice(0, place), person, ...others.slice(place)],
  });
  const isSeated = seat >= 0;
  const canArrange = table.isHost && table.status === 'lobby';
  // A split table's seats are changed match by match.
  const canReorder = canArrange && table.nextMatches.length === 1;
  const status = matchOf(table, person)?.status;
  const isOpen = status !== 'over';
  const guests = table.isHost && !local && isSeated && isOpen ? watchers(table) : [];
  const benched: Action =
    person === table.person
      ? { type: 'watch' }
      : { type: 'arrange', people: [...others, ...waiting(table).map(({ id }) => id)].slice(0, table.seatLimit) };

  const all: (Offer | false)[] = [
    canReorder && seat > 0 && [say('people.earlier'), seatedAt(seat - 1)],
    canReorder && isSeated && seat < others.length && [say('people.later'), seatedAt(seat + 1)],
    canArrange && !isSeated && table.hasRoom && [say('people.seat'), seatedAt(ids.length)],
    table.status === 'lobby' && !local && isSeated && isHuman && [say('people.bench'), benched],
    status === 'playing' && bot === null && [say('people.toBot'), { type: 'set-bot', person, level }],
    isOpen && isHuman && bot !== null && [say('people.takeBack', { name }), { type: 'set-bot', person, level: null }],
    ...guests.map(
      (guest): Offer => [say('people.toGuest', { name: guest.name }), { type: 'hand-over', person, guest: guest.id }],
    ),
  ];
  return all.filter((offer) => offer !== false);
}
