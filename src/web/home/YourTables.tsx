import { dateInWords } from '#base';
import { Button, LinkButton, useShelf } from '#ui';
import { noteVisit, type SavedTable, savedTables, useVisits, type Visit } from '../device/index.ts';
import { say } from '../messages/index.ts';
import { Confirm, Note } from '../parts/index.ts';
import { href, useShell } from '../shell/index.ts';
import styles from './Home.module.css';

const MOST_SHOWN = 3;
const HOUR_MILLISECONDS = 3600 * 1000;
/** Five weeks, so that an evening can be carried on next week, or next month. */
const LISTED_HOURS = 35 * 24;
/** By then an unused code has usually expired, and may be another table's. The day says more. */
const CODE_HOURS = 2;

interface Waiting {
  readonly kind: 'table' | 'local';
  readonly id: string;
  readonly game: string;
  readonly pack?: string;
  readonly at: number;
  readonly detail: string | null;
  forget(): void;
}

function toRejoin({ id, token, part }: Visit): Waiting[] {
  if (!part) return [];
  const { game, pack, at, code } = part;
  const hours = (Date.now() - at) / HOUR_MILLISECONDS;
  if (hours > LISTED_HOURS) return [];
  const detail = hours < CODE_HOURS ? code : dateInWords(at, { dateStyle: 'medium' });
  return [{ kind: 'table', id, game, pack, at, detail, forget: () => noteVisit({ id, token }) }];
}

function toResume({ id, game, at, mode, isPlaying }: SavedTable): Waiting[] {
  if (!isPlaying || mode === 'learn') return [];
  return [
    {
      kind: 'local',
      id,
      game,
      at,
      detail: say(mode === 'solo' ? 'home.solo' : 'home.pass'),
      forget: () => savedTables.delete(id),
    },
  ];
}

/** The online tables that this device can rejoin, and its own games that it can resume. */
export function YourTables({ hasServer }: { hasServer: boolean }) {
  const { boxes } = useShell();
  const saves = useShelf(savedTables) ?? [];
  const visits = useVisits();
  const tables = [...(hasServer ? visits.flatMap(toRejoin) : []), ...saves.flatMap(toResume)].sort(
    (a, b) => b.at - a.at,
  );
  if (tables.length === 0) return null;

  return (
    <ul className={styles.unfinished} aria-label={say('home.unfinished')}>
      {tables.slice(0, MOST_SHOWN).map(({ kind, id, game, pack, detail, forget }) => {
        const title = pack ?? boxes.find((box) => box.id === game)?.title ?? game;
        const name = [title, detail].filter(Boolean).join(' · ');
        const action = kind === 'table' ? say('home.rejoin') : say('home.resume');
        return (
          <li key={id}>
            <div>
              <strong>{title}</strong>
              <Note>{detail}</Note>
            </div>
            <LinkButton kind="main" href={href(kind, id)} aria-label={say('home.of', { action, title: name })}>
              {action}
            </LinkButton>
            {kind === 'table' ? (
              <Button kind="quiet" icon="close" aria-label={say('home.forget', { title: name })} onClick={forget} />
            ) : (
              <Confirm
                isCross
                action={say('home.forget', { title: name })}
                warning={say('home.forgetWarning')}
                onConfirm={forget}
              />
            )}
          </li>
        );
      })}
    </ul>
  );
}
