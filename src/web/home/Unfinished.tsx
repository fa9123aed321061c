import { useCallback, useState } from 'react';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { savedTables } from '../device/shelves.ts';
import { noteVisit, visits } from '../device/visits.ts';
import { href } from '../route.ts';
import { useShell } from '../shell.ts';
import { useLoaded } from '../useLoaded.ts';
import { say } from '../wording.ts';
import styles from './Home.module.css';

const REJOIN_MILLISECONDS = 7 * 24 * 3600 * 1000;
const MOST_SHOWN = 3;

/** The online tables that this device can rejoin, and its own games that it can resume. */
export function Unfinished({ hasServer }: { hasServer: boolean }) {
  const { boxes } = useShell();
  const saves = useLoaded(useCallback(() => savedTables.all(), [])) ?? [];
  const [forgotten, setForgotten] = useState<readonly string[]>([]);

  const online = visits().flatMap(({ id, token, part }) =>
    hasServer && part && Date.now() - part.at < REJOIN_MILLISECONDS
      ? [
          {
            ...part,
            id,
            link: href('table', id),
            action: say.front.rejoin,
            detail: part.code,
            forget: () => noteVisit({ id, token }),
          },
        ]
      : [],
  );
  const local = saves
    .filter(({ isPlaying, mode }) => isPlaying && mode !== 'learn')
    .map(({ id, game, at, mode }) => ({
      id,
      game,
      at,
      link: href('local', id),
      action: say.front.resume,
      detail: say.front[mode],
      forget: () => savedTables.delete(id),
    }));
  const tables = [...online, ...local].filter(({ id }) => !forgotten.includes(id)).sort((a, b) => b.at - a.at);
  if (tables.length === 0) return null;

  return (
    <ul className={styles.unfinished} aria-label={say.front.unfinished}>
      {tables.slice(0, MOST_SHOWN).map(({ id, game, link, action, detail, forget }) => {
        const title = [boxes.find((box) => box.id === game)?.title, detail].filter(Boolean).join(' · ');
        const drop = () => {
          forget();
          setForgotten([...forgotten, id]);
        };
        return (
          <li key={id}>
            <span>{title}</span>
            <LinkButton kind="main" href={link} aria-label={say.front.of(action, title)}>
              {action}
            </LinkButton>
            <Button kind="quiet" icon="close" aria-label={say.front.forget(title)} onClick={drop} />
          </li>
        );
      })}
    </ul>
  );
}
