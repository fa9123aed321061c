import { useRef, useState } from 'react';
import { randomText, secure } from '../../engine/random.ts';
import { Refusal } from '../../engine/refusal.ts';
import { decodeText, parseJson } from '../../engine/text.ts';
import { Button } from '../../ui/Button.tsx';
import { listOf } from '../../ui/words.ts';
import { SAVE_FORMAT, type SavedGame, savedGames } from '../device/shelves.ts';
import { notifyFailure } from '../parts/notices.ts';
import { Note, Page, Panel } from '../parts/Page.tsx';
import { go, href } from '../route.ts';
import { type Shell, useShell } from '../shell.ts';
import { useLoaded } from '../useLoaded.ts';
import { say } from '../wording.ts';
import styles from './MyGames.module.css';
import { openRecord } from './records.ts';
import { againstLevels, hasWon, sharedBests } from './standings.ts';

const allGames = () => savedGames.all();

export default function MyGames() {
  const shell = useShell();
  const [deleted, setDeleted] = useState<readonly string[]>([]);
  const games = useLoaded(allGames)?.filter(({ id }) => !deleted.includes(id));
  const picker = useRef<HTMLInputElement>(null);
  const titleOf = (game: string) => shell.boxes.find(({ id }) => id === game)?.title ?? game;
  const levels = againstLevels(games ?? []);
  const bests = sharedBests(games ?? []);

  function remove(id: string): void {
    savedGames.delete(id);
    setDeleted([...deleted, id]);
  }

  function open({ target }: { target: HTMLInputElement }): void {
    const file = target.files?.[0];
    if (file) keepFile(shell, file).then(go, notifyFailure);
    target.value = '';
  }

  const list = (shown: readonly SavedGame[], onDelete?: (id: string) => void) => (
    <ul className={styles.games}>
      {shown.map((saved) => {
        const title = titleOf(saved.record.game);
        const date = new Date(saved.at).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
        return (
          <li key={saved.id}>
            <a href={href('replay', 'saved', saved.id)}>
              <strong>{[title, outcomeOf(saved)].filter(Boolean).join(' · ')}</strong>
              <Note>
                {date} · {listOf(saved.record.players)}
              </Note>
            </a>
            {onDelete && (
              <Button
                kind="quiet"
                icon="close"
                aria-label={say.games.delete(`${title}, ${date}`)}
                onClick={() => onDelete(saved.id)}
              />
            )}
          </li>
        );
      })}
    </ul>
  );

  return (
    <Page title={say.games.title} tools={<Button onClick={() => picker.current?.click()}>{say.games.open}</Button>}>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={open} />
      {levels.length > 0 && (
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
              {levels.map(({ game, level, won, played }) => (
                <tr key={`${game} ${level}`}>
                  <td>{titleOf(game)}</td>
                  <td>{say.level(level)}</td>
                  <td>{won}</td>
                  <td>{played}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </Panel>
      )}
      {bests.length > 0 && <Panel title={say.games.bests}>{list(bests)}</Panel>}
      {games && (
        <Panel title={say.games.history}>{games.length > 0 ? list(games, remove) : <p>{say.games.none}</p>}</Panel>
      )}
    </Page>
  );
}

function outcomeOf(saved: SavedGame): string | null {
  if (saved.sharedScore !== null) return say.games.shared(saved.sharedScore);
  if (saved.seat === null || !saved.result.over) return null;
  return hasWon(saved) ? say.games.won : say.games.lost;
}

/** Checks a record from a file, keeps it, and answers the link to its replay. */
async function keepFile(shell: Shell, file: File): Promise<string> {
  try {
    const { game, record, states } = await openRecord(
      shell,
      parseJson(decodeText(new Uint8Array(await file.arrayBuffer()))),
    );
    const id = randomText(10, secure);
    const result = game.result(states.at(-1));
    await savedGames.put({
      format: SAVE_FORMAT,
      id,
      at: Date.now(),
      record,
      result,
      seat: null,
      bots: [],
      sharedScore: null,
    });
    return href('replay', 'saved', id);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `${file.name}: ${error.message}`) : error;
  }
}
