/** Making and opening the tables that run in this browser. */

import { Refusal, randomText, range, reader, type Seed, secure, seeded } from '#base';
import { findGame, type GameRecord, type Seat } from '#engine';
import {
  addBot,
  foldAll,
  isPlaying,
  type Opening,
  openTable,
  Step,
  sit,
  standInLevel,
  start,
  startMatch,
  type TableConfig,
  USUAL_LIMITS,
} from '#table';
import type { Daily } from '#ui';
import {
  type Challenge,
  dailyId,
  type LocalMode,
  markPractice,
  matchId,
  preferences,
  SAVE_FORMAT,
  type SavedTable,
  savedDailies,
  savedTables,
} from '../device/index.ts';
import { message, say } from '../messages/index.ts';
import { openRoom, openWorkers, type Shell } from '../shell/index.ts';
import { dailyOpening, luckOf, startDaily, twistOn } from './daily.ts';
import { DEVICE, LocalClient } from './local.ts';
import { levelsIn } from './opponents.ts';

type Kind = Pick<SavedTable, 'mode' | 'daily'>;

/**
 * A table here keeps to one game, so that only that one has to be loaded. A lesson's dice go on with a new stream from
 * wherever it is opened, because the same one again would repeat its rolls.
 */
async function configFor(shell: Shell, id: string, { mode, daily }: Kind, ...place: Seed[]): Promise<TableConfig> {
  const { game, lesson } = await openRoom(shell, id);
  const taught = mode === 'learn' && lesson && seeded(lesson.seed, ...place);
  const luck = daily ? luckOf({ game: id, ...daily }) : shell.chance;
  const chance = (...labels: Seed[]) => taught || (luck?.(...labels) ?? secure);
  return { games: [game], chance, limits: USUAL_LIMITS, botPace: 1 };
}

const SPENT_MILLISECONDS = 7 * 24 * 3600 * 1000;

/** Old lessons, and old tables with no game under way, hold nothing that "My games" lacks. */
async function clearSpentTables(): Promise<void> {
  for (const { id, at, mode, isPlaying } of await savedTables.all()) {
    if ((mode === 'learn' || !isPlaying) && Date.now() - at > SPENT_MILLISECONDS) await savedTables.delete(id);
  }
}

/** Answers the new table's id. A daily challenge that has a table already keeps it, and that is the answer. */
async function create(shell: Shell, kind: Kind, opening: Opening, prepare: (step: Step) => void): Promise<string> {
  const { mode, daily } = kind;
  const { game } = opening;
  const config = await configFor(shell, game, kind);
  const opened = openTable(config, DEVICE, {
    chat: false,
    hints: true,
    clocks: mode === 'solo',
    suggests: mode !== 'learn',
    ...opening,
  });
  const step = new Step(foldAll(null, opened, config.games), config, Date.now());
  prepare(step);

  const id = daily ? dailyId({ game, ...daily }) : randomText(10, secure);
  const steps = [opened, step.entries];
  const save = { format: SAVE_FORMAT, id, at: step.now, ...kind, game, isPlaying: isPlaying(step.table), steps };
  await savedTables.add([save], { undelete: true });
  clearSpentTables();
  return id;
}

function sitDown(step: Step): void {
  sit(step, DEVICE, preferences.get().name || say('saved.unnamed', { number: 1 }));
}

/** Answers the new table's id. Pass-and-play waits in its lobby, as does solo unless `isStarted`; a lesson starts at once. */
export async function newLocalTable(
  shell: Shell,
  mode: LocalMode,
  opening: Opening,
  { isStarted = false, bots }: { isStarted?: boolean; bots?: readonly string[] } = {},
): Promise<string> {
  const { game } = opening;
  const room = await openRoom(shell, game);
  const { lesson } = room;
  const spoken = room.game.speak?.(reader().language);
  if (mode === 'learn' && lesson) {
    return create(shell, { mode }, { game, options: { ...lesson.options, ...spoken } }, (step) => {
      sitDown(step);
      for (const level of lesson.bots) addBot(step, level);
      start(step);
    });
  }
  if (mode === 'pass') {
    return create(shell, { mode }, { ...opening, hints: false }, (step) => {
      for (const seat of range(step.table.game.players.min))
        sit(step, `player ${seat}`, say('saved.unnamed', { number: seat + 1 }));
    });
  }
  return create(shell, { mode: 'solo' }, { ...opening, options: opening.options ?? spoken }, (step) => {
    sitDown(step);
    const usual = range(findGame(shell.boxes, game).soloBots).map(() => standInLevel(step.table.game));
    for (const level of bots ?? usual) addBot(step, level);
    if (isStarted) start(step);
  });
}

/** A solo table that plays on from the end of a record's events, as practice. Answers its id. */
export async function playOnFrom(shell: Shell, record: GameRecord, seat: Seat): Promise<string> {
  const { game, options, events } = record;
  const id = await create(shell, { mode: 'solo' }, { game, options, clocks: false }, (step) => {
    for (const [other, level] of levelsIn(step.table.game, record).entries()) {
      if (other === seat) sitDown(step);
      else addBot(step, level);
    }
    startMatch(step, step.table.lineUp, options, events);
  });
  markPractice(matchId(id, 1));
  return id;
}

/** The device's one table for a challenge, made if it is not there yet. Answers its id. */
export async function openDaily(
  shell: Shell,
  daily: Daily,
  { game, date }: Challenge,
  isLate: boolean,
): Promise<string> {
  const twist = twistOn(daily, date);
  const room = await openRoom(shell, game);
  return create(shell, { mode: 'daily', daily: { date, isLate } }, dailyOpening(room.game, twist), (step) => {
    sitDown(step);
    startDaily(step, twist);
  });
}

/** As the last move is stored, whether or not anybody stays for the count. The first result stands. */
function keepDailyResult(client: LocalClient, { id, game, daily: attempt }: SavedTable, daily?: Daily): void {
  if (!attempt || !daily) return;
  const stop = client.state.subscribe(() => {
    const { table } = client.state.get();
    if (!table?.result?.over) return;
    stop();
    savedDailies.add([{ format: SAVE_FORMAT, id, at: Date.now(), game, ...attempt, points: daily.points(table.view) }]);
  });
}

export async function openLocalTable(shell: Shell, id: string): Promise<LocalClient> {
  const save = await savedTables.get(id);
  if (!save) throw new Refusal('no-such-table', message('saved.missing'));
  const client = new LocalClient(save, await configFor(shell, save.game, save, save.steps.length), openWorkers(shell));
  keepDailyResult(client, save, (await openRoom(shell, save.game)).daily);
  await client.open();
  return client;
}
