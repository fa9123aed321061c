import { once } from 'node:events';
import { WebSocket } from 'ws';
import { newToken } from './server.ts';

/**
 * A table whose people act through the API, which is far quicker than a page for each. The first name is the host,
 * and is seated unless `hostSits` is false. `matches` splits them, as lists of names.
 * `bring(page, name)` puts one of them in a browser.
 */
export async function gather(
  server,
  game,
  names,
  { options, bots = [], hostSits = true, isStarted = true, matches, pack } = {},
) {
  const [host] = names;
  const token = newToken();
  const table = await server.api('POST', 'tables', token, { game, options, pack, hints: true });
  const group = groupAt(server, table, { [host]: token });
  if (matches) await group.act(host, { type: 'configure', split: true });
  for (const name of names.slice(hostSits ? 0 : 1)) await group.sit(name);
  for (const level of bots) await server.api('POST', `tables/${table.id}/bots`, token, { level });
  if (matches) await group.split(matches);
  if (isStarted) await server.api('POST', `tables/${table.id}/start`, token);
  return group;
}

/** The people at a table that is there already. `known` has the tokens of those who came by a page, the host's first. */
export function groupAt(server, { id, code }, known) {
  const [host] = Object.keys(known);
  const tokens = new Map(Object.entries(known));
  const tokenOf = (name) => tokens.get(name) ?? tokens.set(name, newToken()).get(name);
  const call = (method, path, name, body) => server.api(method, `tables/${id}${path}`, name && tokenOf(name), body);

  const group = {
    id,
    code,
    /** Without a name, the table as the audience sees it. */
    see: (name) => call('GET', '', name),
    sit: (name) => call('POST', '/seats', name, { name }),
    act: (name, action) => call('POST', '/actions', name, { action }),
    record: () => call('GET', '/record'),

    /** In the lobby of a split table, says who plays with whom, by name. */
    async split(lists) {
      const { players } = await group.see();
      const idOf = (name) => players.find((player) => player.name === name).id;
      await group.act(host, { type: 'group', matches: lists.map((list) => list.map(idOf)) });
    },

    /** Keeps a socket open for somebody who has no page, so that they are not away. */
    async connect(name) {
      const socket = new WebSocket(`ws://127.0.0.1:${server.port}/api/tables/${id}/live`);
      await once(socket, 'open');
      socket.send(JSON.stringify({ token: tokenOf(name) }));
      await once(socket, 'message');
      return socket;
    },

    /** Plays this person's match to its end, among many. Only they move, and the host rings its bells. */
    async finishMatchOf(name) {
      for (let table = await group.see(name); !table.result; table = await group.see(name)) {
        if (table.waitingFor.includes(table.seat)) await group.move(name);
        else await group.act(host, { type: 'go-on', phase: table.phase });
      }
    },

    /** The first person whom the table waits for. */
    async awaited() {
      const { number } = (await group.see()).matches.find(({ result }) => !result);
      const { seats, waitingFor } = await call('GET', `?match=${number}`);
      return seats[waitingFor[0]].name;
    },

    /** Without a move, plays the one that a hint gives. */
    async move(name, move) {
      const { phase } = await group.see(name);
      const made = move ?? (await call('GET', '/hint?level=random', name)).move;
      await call('POST', '/moves', name, { id: newToken(), phase, move: made });
    },

    /** The host rings the bell on the phase that the table is in, or was seen in. A bot may end that phase first. */
    async goOn(seen) {
      const { phase } = seen ?? (await group.see());
      await group.act(host, { type: 'go-on', phase }).catch(async (error) => {
        if ((await group.see()).phase === phase) throw error;
      });
    },

    /** Rings bells until the table is as wanted, by default until the game is over. */
    async goOnUntil(isThere = ({ status }) => status === 'over') {
      for (let table = await group.see(); !isThere(table); table = await group.see()) await group.goOn(table);
    },

    /** Plays random moves to the end of a game in which every phase waits for moves. */
    async playOut() {
      while ((await group.see()).status === 'playing') await group.move(await group.awaited());
    },

    /** Plays a game of sealed moves to its end. Only this person moves, and so wins whatever the dice. */
    async walkOver(name) {
      while ((await group.see()).status === 'playing') {
        await group.move(name);
        await group.goOn();
      }
    },

    async bring(page, name, screen = 'table') {
      await page.goto('./build.txt');
      await page.evaluate(
        (visit) => {
          localStorage['paravent.visits'] = JSON.stringify([visit]);
        },
        { id, token: tokenOf(name) },
      );
      await page.goto(`./#/${screen}/${id}`);
      await page.getByRole('button').first().waitFor();
      return page;
    },
  };
  return group;
}
