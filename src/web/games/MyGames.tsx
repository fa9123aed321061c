import { useRef, useState } from 'react';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { savedGames } from '../device/shelves.ts';
import { Emblem } from '../parts/Emblem.tsx';
import { notifyFailure } from '../parts/notices.ts';
import { Page, Panel } from '../parts/Page.tsx';
import { go, href } from '../route.ts';
import { useShell } from '../shell.ts';
import { useLoaded } from '../useLoaded.ts';
import { say } from '../wording.ts';
import { GameList } from './GameList.tsx';
import styles from './MyGames.module.css';
import { keepFile } from './records.ts';
import { type AgainstLevel, againstLevels, sharedBests } from './standings.ts';

const allGames = () => savedGames.all();

export default function MyGames() {
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const games = useLoaded(allGames)?.filter(({ id }) => !deleted.includes(id));
  const levels = againstLevels(games ?? []);
  const bests = sharedBests(games ?? []);

  function remove(id: string): void {
    savedGames.delete(id);
    setDeleted([...deleted, id]);
  }

  return (
    <Page title={say.games.title} tools={<OpenButton />}>
      {levels.length > 0 && <Levels rows={levels} />}
      {bests.length > 0 && (
        <Panel title={say.games.bests}>
          <GameList games={bests} />
        </Panel>
      )}
      {games?.length === 0 && (
        <div className={styles.empty}>
          <Emblem />
          <h2>{say.games.noneYet}</h2>
          <p>{say.games.none}</p>
          <LinkButton kind="main" href={href()}>
            {say.games.play}
          </LinkButton>
        </div>
      )}
      {games && games.length > 0 && (
        <Panel title={say.games.history}>
          <GameList games={games} onDelete={remove} />
        </Panel>
      )}
    </Page>
  );
}

function OpenButton() {
  const shell = useShell();
  const picker = useRef<HTMLInputElement>(null);
  function open({ target }: { target: HTMLInputElement }): void {
    const file = target.files?.[0];
    if (file) keepFile(shell, file).then((source) => go(href('replay', source)), notifyFailure);
    target.value = '';
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{say.games.open}</Button>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={open} />
    </>
  );
}

function Levels({ rows }: { rows: readonly AgainstLevel[] }) {
  const { boxes } = useShell();
  return (
    <Panel title={say.games.against}>
      <table className={styles.levels}>
        <thead>
          <tr>
            {say.games.columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ game, level, won, played }) => (
            <tr key={`${game} ${level}`}>
              <td>{boxes.find(({ id }) => id === game)?.title ?? game}</td>
              <td>{say.level(level)}</td>
              <td>{won}</td>
              <td>{played}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}
