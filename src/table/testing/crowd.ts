import { range } from '../../base/lists.ts';
import { tableView } from '../index.ts';
import { hide, sitDown } from './sit-down.ts';

export const namesOf = (count) => range(count).map((index) => ['Ada', 'Ben', 'Cy', 'Di', 'Eve'][index] ?? `P${index}`);

/** A split table, with everybody connected. */
export async function crowdOf(count, more = {}) {
  const names = namesOf(count);
  const table = await sitDown({ names, split: true, ...more });
  const { liveTable, see, move, act } = table;
  liveTable.attend(new Set(names));
  await table.time.pass(0);
  const nameOf = (id) => [...see().players, ...see().guests, ...see().absent].find((person) => person.id === id).name;
  const context = () => ({ id: 'table', code: null, connected: liveTable.connected });
  const seeMatch = (number, key = null) => tableView(liveTable.table, { key }, context(), number);

  /** Plays a match out, so that only those named guess right. */
  async function playOut(number, ...winners) {
    const players = seeMatch(number).seats.map(({ name }) => name);
    for (const name of players) await move(name, hide(2));
    for (const _ of players) {
      const name = players[seeMatch(number).waitingFor[0]];
      await move(name, { type: 'guess', number: winners.includes(name) ? 2 : 3 });
    }
    await act('Ada', { type: 'go-on', phase: seeMatch(number).phase });
  }
  return {
    ...table,
    names,
    seeMatch,
    playOut,
    /** Who plays with whom, now or next: "Ada Ben | Cy Di". */
    written: (heat = see().status === 'playing' ? see().matches.map(({ people }) => people) : see().nextMatches) =>
      heat.map((ids) => ids.map(nameOf).join(' ')).join(' | '),
    async playHeat(...winners) {
      for (const { number } of see().matches) await playOut(number, ...winners);
    },
    goAway: (...away) => liveTable.attend(new Set(names.filter((name) => !away.includes(name)))),
  };
}
