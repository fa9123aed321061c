/** Kills at the two moments when most is at stake at a split table. */
import { expect, onTestFinished, test } from 'vitest';
import { seeded } from '../../src/base/random.ts';
import { clientOf, gather, ok } from '../../src/server/testing/client.ts';
import { startCluster } from './cluster.ts';

test('a heat starts whole, and a result counts once, however a kill falls', { timeout: 120_000 }, async () => {
  const cluster = await startCluster('SQLite', 1);
  onTestFinished(() => cluster.close());
  const random = seeded('moments');
  const url = () => cluster.anyUrl(random);
  const opening = { game: 'borderlords', options: { rounds: 1, seconds: null }, players: 9, split: true };
  const { id, host } = await gather(url(), { ...opening, isStarted: false });
  const see = (query = '') => ok(clientOf(url(), null).at(id).send('GET', query));

  /** The server dies with the request in flight, and again once it has answered. The device never hears, and asks again. */
  async function askThroughKills(request) {
    const ask = () => ok(clientOf(url(), host.token).at(id).send('POST', '/actions', request));
    await Promise.all([ask().catch(() => {}), cluster.suffer('kill', random)]);
    await ask();
    await cluster.suffer('kill', random);
    await ask();
  }

  await askThroughKills({ id: 'start', action: { type: 'start' } });
  const { matches } = await see();
  expect(matches.map(({ number, people }) => `${number}: ${people}`)).toEqual(['1: 1,2,3', '2: 4,5,6', '3: 7,8,9']);

  const ring = async () => ({ type: 'go-on', phase: (await see('?match=2')).phase });
  await ok(
    clientOf(url(), host.token)
      .at(id)
      .act(await ring()),
  );
  await askThroughKills({ id: 'last', action: await ring() });
  const after = await see();
  expect(after.matches.map(({ status }) => status)).toEqual(['playing', 'over', 'playing']);
  expect(after.standings.map(({ person, played }) => `${person} played ${played}`).sort()).toEqual([
    '4 played 1',
    '5 played 1',
    '6 played 1',
  ]);
});
