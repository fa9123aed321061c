import { useCallback } from 'react';
import { dateInWords } from '#base';
import { Button, LinkButton, useShelf } from '#ui';
import { noteVisit, type SavedTable, savedTables, useVisits, type Visit, visits } from '../device/index.ts';
import { say } from '../messages/index.ts';
import { Confirm, Note } from '../parts/index.ts';
import { href, useIsVisible, useLoaded, useShell } from '../shell/index.ts';
import styles from './Home.module.css';

const MOST_SHOWN = 3;
const HOUR_MILLISECONDS = 3600 * 1000;
/** Five weeks, so that an evening can be carried on next week, or next month. */
const LISTED_HOURS = 35 * 24;
/** By then an unused code has usually expired, and may be another table's. The day says more. */
const CODE_HOURS = 2;
const NEVER = Number.MAX_SAFE_INTEGER;

interface Waiting {
  readonly kind: 'table' | 'local';
  readonly id: string;
  readonly game: string;
  readonly pack?: string;
  readonly at: number;
  readonly detail: string | null;
  /** A slow table is listed however many there are. */
  readonly isSlow?: boolean;
  /** When this device's move is due, at a slow table that waits for it. */
  readonly dueAt?: number;
  forget(): void;
}

function toRejoin({ id, token, part }: Visit): Waiting[] {
  if (!part) return [];
  const { game, pack, at, code, isSlow } = part;
  const hours = (Date.now() - at) / HOUR_MILLISECONDS;
  if (hours > LISTED_HOURS) return [];
  const detail = hours < CODE_HOURS ? code : dateInWords(at, { dateStyle: 'medium' });
  return [{ kind: 'table', id, game, pack, at, detail, isSlow, forget: () => noteVisit({ id, token }) }];
}

function toResume({ id, game, at, mode, isPlaying }: SavedTable): Waiting[] {
  // A daily challenge waits under Today. To forget it here would be to get a second try.
  if (!isPlaying || mode === 'learn' || mode === 'daily') return [];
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

/** They are asked again whenever the page comes back into sight: an installed app stays open for days. */
function useTurns(hasServer: boolean) {
  const isAsking = useIsVisible() && hasServer;
  return useLoaded(
    useCallback(async () => {
      const slow = isAsking ? visits().filter((visit) => toRejoin(visit)[0]?.isSlow) : [];
      return slow[0] && (await import('../slow/turns.ts').catch(() => undefined))?.turnsAt(slow);
    }, [isAsking]),
  );
}

/** The online tables that this device can rejoin, and its own games that it can resume. Those that wait for it come first. */
export function YourTables({ hasServer, onlySlow = false }: { hasServer: boolean; onlySlow?: boolean }) {
  const { boxes } = useShell();
  const saves = useShelf(savedTables) ?? [];
  const turns = useTurns(hasServer);
  const online = useVisits()
    .flatMap(toRejoin)
    .map((table) => {
      const turn = turns?.get(table.id);
      return turn ? { ...table, ...turn, detail: turn.inWords() } : table;
    });
  const tables = [...(hasServer ? online : []), ...saves.flatMap(toResume)]
    .sort((a, b) => (a.dueAt ?? NEVER) - (b.dueAt ?? NEVER) || b.at - a.at)
    .filter(({ isSlow }, place) => isSlow || (!onlySlow && place < MOST_SHOWN));
  if (tables.length === 0) return null;

  return (
    <ul className={styles.unfinished} aria-label={say('home.unfinished')}>
      {tables.map(({ kind, id, game, pack, detail, isSlow, dueAt, forget }) => {
        const title = pack ?? boxes.find((box) => box.id === game)?.title ?? game;
        const name = [title, detail].filter(Boolean).join(' · ');
        const action = kind === 'table' ? say('home.rejoin') : say('home.resume');
        return (
          <li key={id}>
            <div>
              <strong>{title}</strong>
              <Note>{dueAt ? <b>{detail}</b> : detail}</Note>
            </div>
            <LinkButton
              kind={isSlow && !dueAt ? 'plain' : 'main'}
              href={href(kind, id)}
              aria-label={say('home.of', { action, title: name })}
            >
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
