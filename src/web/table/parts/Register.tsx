/** A pupil's way in at a table that has a class list, and the way back from a wrong tap. */
import { use, useState } from 'react';
import { Button, Icon, Question, Sheet } from '#ui';
import { Details, OneLineForm } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import { JoiningContext } from './JoiningContext.ts';
import styles from './Register.module.css';
import { inOrder, nameNow, yetToCome } from './roll-call.ts';
import { useTable } from './TableContext.ts';

interface Props {
  /** Of the button beside a name that is typed. */
  readonly action: string;
  onName(name: string): Promise<boolean> | undefined;
  /** Without this, a name that is taken can't be pressed. */
  onTaken?(name: string): void;
  /** A name that was begun on another screen. */
  readonly typed?: string;
  onType?(name: string): void;
}

/** Each name stays where it is as others are taken, so that none moves under a finger. */
export function NamePicker({ action, onName, onTaken, typed, onType }: Props) {
  const { table } = useTable();
  const free = yetToCome(table);
  const [wasBegun] = useState(Boolean(typed));
  const form = (
    <OneLineForm
      label={say('join.name')}
      action={action}
      initial={typed}
      enterKeyHint="go"
      isMain
      onInput={({ currentTarget }) => onType?.(currentTarget.value)}
      onSubmit={onName}
    />
  );
  if (table.register.length === 0) return form;
  return (
    <>
      <ul className={styles.names} aria-label={say('register.list')}>
        {inOrder(table.register, String).map((name) => {
          const isTaken = !free.includes(name);
          return (
            <li key={name}>
              <Button
                className={isTaken ? styles.taken : undefined}
                aria-label={isTaken ? say('register.taken', { name }) : undefined}
                disabled={isTaken && !onTaken}
                onClick={() => (isTaken ? onTaken?.(name) : onName(name))}
              >
                {isTaken && <Icon name="check" />}
                <bdi translate="no">{name}</bdi>
              </Button>
            </li>
          );
        })}
      </ul>
      {wasBegun ? form : <Details summary={say('register.unlisted')}>{form}</Details>}
    </>
  );
}

function ClaimQuestion({ name, onClose }: { name: string; onClose(): void }) {
  const { act } = useTable();
  return (
    <Question
      title={say('register.takenTitle', { name })}
      warning={say('register.takenNote')}
      no={say('register.notMe')}
      yes={say('register.claim')}
      onYes={() => act({ type: 'claim', name })}
      onClose={onClose}
    />
  );
}

export function RegisterForm() {
  const { act } = useTable();
  const { typed, onType } = use(JoiningContext);
  const [taken, setTaken] = useState<string | null>(null);
  return (
    <>
      <h2 className={styles.title}>{say('register.tap')}</h2>
      <NamePicker
        action={say('register.join')}
        onName={(name) => act({ type: 'join', name })}
        onTaken={setTaken}
        typed={typed ?? undefined}
        onType={onType}
      />
      {taken !== null && <ClaimQuestion name={taken} onClose={() => setTaken(null)} />}
    </>
  );
}

/** Whom a pupil is playing as. */
export function OwnName() {
  const { table, act } = useTable();
  const [isOpen, setOpen] = useState(false);
  const own = [...table.players, ...table.guests].find(({ id, claims }) => id === table.person && claims === null);
  if (!own || table.isOwner || (table.register.length === 0 && !table.homework)) return null;
  const mayRename = !table.namesKept.includes(own.id);
  const rename = async (name: string) => {
    const isDone = await act({ type: 'rename', person: own.id, name });
    if (isDone) setOpen(false);
    return isDone;
  };
  return (
    <div className={styles.own}>
      <strong role="status">{say('register.youAre', { name: nameNow(table, own) })}</strong>
      {mayRename && (
        <Button icon="undo" onClick={() => setOpen(true)}>
          {say('register.notMe')}
        </Button>
      )}
      {mayRename && isOpen && (
        <Sheet title={say('register.who')} onClose={() => setOpen(false)}>
          <NamePicker action={say('people.rename')} onName={rename} />
        </Sheet>
      )}
    </div>
  );
}
