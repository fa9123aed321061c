import { useEffect } from 'react';
import { at, isSame } from '#base';
import { Button, LinkButton } from '#ui';
import { savedGames } from '../device/index.ts';
import { Emblem, FileButton, levelName, Note, notify, Page, Panel, Row } from '../parts/index.ts';
import {
  downloadMyGames,
  keepCarried,
  queueFromRecentTables,
  readersOf,
  readGames,
  useCarried,
} from '../records/index.ts';
import { go, href, useShell } from '../shell/index.ts';
import { GameList } from './GameList.tsx';
import styles from './MyGames.module.css';
import { say } from './messages/index.ts';
import { type AgainstLevel, againstLevels, sharedBests } from './standings.ts';

const COLUMNS = ['game', 'level', 'won', 'played'] as const;

export default function MyGames() {
  const carried = useCarried();
  const games = carried?.games;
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
      {carried && Object.values(carried).some(({ length }) => length > 0) && (
        <Panel title={say('games.history')}>
          <Row>
            <Button icon="download" onClick={() => downloadMyGames(carried)}>
              {say('games.export')}
            </Button>
            <Note>{say('games.exportNote')}</Note>
          </Row>
          <GameList games={carried.games} onDelete={(id) => savedGames.delete(id)} />
        </Panel>
      )}
    </Page>
  );
}

function OpenButton() {
  const shell = useShell();
  async function keep(file: File): Promise<void> {
    const { isRecord, ...carried } = await readGames(file, readersOf(shell));
    if (!isRecord) return notify(await keepCarried(carried));
    const game = at(carried.games, 0);
    const twin = (await savedGames.all()).find(({ record }) => isSame(record, game.record));
    if (!twin) await savedGames.add([game]);
    go(href('replay', 'saved', (twin ?? game).id));
  }
  return <FileButton label={say('games.open')} accept=".json,application/json" onFile={keep} />;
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
