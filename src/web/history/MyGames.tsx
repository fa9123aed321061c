import { useEffect, useRef } from 'react';
import { at, isSame } from '#base';
import { Button, LinkButton, useShelf } from '#ui';
import { savedGames } from '../device/index.ts';
import { Emblem, levelName, Note, notify, notifyFailure, Page, Panel, Row } from '../parts/index.ts';
import { downloadMyGames, openRecord, queueFromRecentTables, readGames } from '../records/index.ts';
import { go, href, useShell } from '../shell/index.ts';
import { GameList } from './GameList.tsx';
import styles from './MyGames.module.css';
import { say } from './messages/index.ts';
import { type AgainstLevel, againstLevels, sharedBests } from './standings.ts';

const COLUMNS = ['game', 'level', 'won', 'played'] as const;

export default function MyGames() {
  const games = useShelf(savedGames);
  useEffect(() => void queueFromRecentTables(), []);
  const levels = againstLevels(games ?? []);
  const bests = sharedBests(games ?? []);

  return (
    <Page title={say('games.title')} tools={<OpenButton />}>
      {levels.length > 0 && <Levels rows={levels} />}
      {bests.length > 0 && (
        <Panel title={say('games.bests')}>
          <GameList games={bests} />
        </Panel>
      )}
      {games?.length === 0 && (
        <div className={styles.empty}>
          <Emblem />
          <h2>{say('games.noneYet')}</h2>
          <p>{say('games.none')}</p>
          <LinkButton kind="main" href={href()}>
            {say('games.play')}
          </LinkButton>
        </div>
      )}
      {games && games.length > 0 && (
        <Panel title={say('games.history')}>
          <Row>
            <Button icon="download" onClick={() => downloadMyGames(games)}>
              {say('games.export')}
            </Button>
            <Note>{say('games.exportNote')}</Note>
          </Row>
          <GameList games={games} onDelete={(id) => savedGames.delete(id)} />
        </Panel>
      )}
    </Page>
  );
}

function OpenButton() {
  const shell = useShell();
  const picker = useRef<HTMLInputElement>(null);
  async function keep(file: File): Promise<void> {
    const { games, isRecord } = await readGames(file, (record) => openRecord(shell, record));
    const twin = isRecord && (await savedGames.all()).find(({ record }) => isSame(record, at(games, 0).record));
    if (twin) return go(href('replay', 'saved', twin.id));
    const added = await savedGames.add(games, { undelete: true });
    if (isRecord) go(href('replay', 'saved', at(games, 0).id));
    else notify(say('games.imported', { added, known: games.length - added }));
  }
  function open({ target }: { target: HTMLInputElement }): void {
    const file = target.files?.[0];
    if (file) keep(file).catch(notifyFailure);
    target.value = '';
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{say('games.open')}</Button>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={open} />
    </>
  );
}

function Levels({ rows }: { rows: readonly AgainstLevel[] }) {
  const { boxes } = useShell();
  return (
    <Panel title={say('games.against')}>
      <table className={styles.levels}>
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column}>{say(`column.${column}`)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ game, level, won, played }) => (
            <tr key={`${game} ${level}`}>
              <td>{boxes.find(({ id }) => id === game)?.title ?? game}</td>
              <td>{levelName(level)}</td>
              <td>{won}</td>
              <td>{played}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Note>{say('games.practiceNote')}</Note>
    </Panel>
  );
}
