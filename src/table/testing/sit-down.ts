import { seeded } from '../../base/random.ts';
import { findGame } from '../../engine/game.ts';
import { think } from '../../jobs/bots.ts';
import { carryOut, LiveTable, openTable, tableView, USUAL_LIMITS } from '../index.ts';
import { guess } from './guess.ts';

const settled = () => new Promise((resolve) => setImmediate(resolve));

/** A clock that moves only when it is told to. */
function stoppedClock() {
  const timers = new Set();
  let now = 1_000_000;
  return {
    now: () => now,
    after(milliseconds, callback) {
      const timer = { at: now + milliseconds, callback };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    async pass(seconds) {
      const end = now + seconds * 1000;
      for (;;) {
        await settled();
        const [first] = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
        if (!first) break;
        timers.delete(first);
        now = Math.max(now, first.at);
        first.callback();
      }
      now = end;
    },
  };
}

/** A table of the test game on a log in memory. A person's key is their name, and "Ada" is the host. */
export async function sitDown({ names = ['Ada', 'Ben'], options = {}, isStarted = true, deps = {}, ...opening } = {}) {
  const time = stoppedClock();
  const faults = [];
  const config = {
    games: [guess],
    chance: (...labels) => seeded('table', ...labels),
    limits: USUAL_LIMITS,
    botPace: 1,
    ...deps,
  };
  const stored = [JSON.stringify(openTable(config, 'Ada', { game: 'guess', options, ...opening }))];
  const log = {
    read: async (from) => stored.slice(from).map((step) => JSON.parse(step)),
    append: async (sequence, entries) => sequence === stored.length && stored.push(JSON.stringify(entries)) > 0,
  };
  let requests = 0;

  /** Another process on the same log. */
  async function process(onChange = () => {}, outage = null) {
    const world = {
      time,
      lastOutage: () => outage,
      think: async (question) => think(findGame(config.games, question.game), question),
      report: (fault) => faults.push(fault),
    };
    const liveTable = await LiveTable.open(log, { ...world, ...config });
    liveTable.onChange(onChange);
    const send = (key, request) =>
      liveTable.submit((step) => carryOut(step, key, { id: `r${requests++}`, ...request }));
    const see = (key = null) =>
      tableView(liveTable.table, { key }, { id: 'table', code: null, connected: liveTable.connected });
    return {
      liveTable,
      see,
      idOf: (name) => [...see().seats, ...see().guests].findLast((person) => person.name === name).id,
      act: (key, action) => send(key, { type: 'action', action }),
      move: (key, move, more) => send(key, { type: 'move', phase: see(key).phase, move, ...more }),
      draft: (key, move, more) => send(key, { type: 'draft', phase: see(key).phase, move, ...more }),
    };
  }

  const table = await process();
  for (const name of names) await table.act(name, { type: 'sit', name });
  if (isStarted) await table.act('Ada', { type: 'start' });

  /** Rings every bell that is left. */
  async function finish() {
    while (table.see().status === 'playing') await table.act('Ada', { type: 'go-on', phase: table.see().phase });
  }
  return { ...table, time, log, stored, faults, process, finish };
}

export const hide = (number) => ({ type: 'hide', number });

export const codeOf = (promise) =>
  promise.then(
    () => 'accepted',
    (error) => error.code ?? error,
  );
