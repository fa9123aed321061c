import { useState } from 'react';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { type SavedTable, savedTables } from '../device/shelves.ts';
import { noteVisit, type Visit, visits } from '../device/visits.ts';
import { Confirm } from '../parts/Confirm.tsx';
import { Note } from '../parts/Page.tsx';
import { href } from '../route.ts';
import { useShell } from '../shell.ts';
import { useLoaded } from '../useLoaded.ts';
import { say } from '../wording.ts';
import styles from './Home.module.css';

const REJOIN_MILLISECONDS = 7 * 24 * 3600 * 1000;
const MOST_SHOWN = 3;

interface Waiting {
  readonly kind: 'table' | 'local';
  readonly id: string;
  readonly game: string;
  readonly at: number;
  readonly detail: string | null;
  forget(): void;
}

function toRejoin({ id, token, part }: Visit): Waiting[] {
  if (!part || Date.now() - part.at > REJOIN_MILLISECONDS) return [];
  return [
    { kind: 'table', id, game: part.game, at: part.at, detail: part.code, forget: () => noteVisit({ id, token }) },
  ];
}

function toResume({ id, game, at, mode, isPlaying }: SavedTable): Waiting[] {
  if (!isPlaying || mode === 'learn') return [];
  return [{ kind: 'local', id, game, at, detail: say.front[mode], forget: () => savedTables.delete(id) }];
}

const allSaves = () => savedTables.all();

/** The online tables that this device can rejoin, and its own games that it can resume. */
export function Unfinished({ hasServer }: { hasServer: boolean }) {
  const { boxes } = useShell();
  const saves = useLoaded(allSaves) ?? [];
  const [forgotten, setForgotten] = useState<readonly string[]>([]);
  const tables = [...(hasServer ? visits().flatMap(toRejoin) : []), ...saves.flatMap(toResume)]
    .filter(({ id }) => !forgotten.includes(id))
    .sort((a, b) => b.at - a.at);
  if (tables.length === 0) return null;

  return (
    <ul className={styles.unfinished} aria-label={say.front.unfinished}>
      {tables.slice(0, MOST_SHOWN).map(({ kind, id, game, detail, forget }) => {
        const title = boxes.find((box) => box.id === game)?.title ?? game;
        const name = [title, detail].filter(Boolean).join(' · ');
        const action = kind === 'table' ? say.front.rejoin : say.front.resume;
        const drop = () => {
          forget();
          setForgotten([...forgotten, id]);
        };
        return (
          <li key={id}>
            <div>
              <strong>{title}</strong>
              <Note>{detail}</Note>
            </div>
            <LinkButton kind="main" href={href(kind, id)} aria-label={say.front.of(action, name)}>
              {action}
            </LinkButton>
            {kind === 'table' ? (
              <Button kind="quiet" icon="close" aria-label={say.front.forget(name)} onClick={drop} />
            ) : (
              <Confirm isCross action={say.front.forget(name)} warning={say.front.forgetWarning} onConfirm={drop} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
