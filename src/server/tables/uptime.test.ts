import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../base/lists.ts';
import { Heartbeat } from '../store/heartbeat.ts';
import { Store } from '../store/store.ts';
import { bothStores, opened, sharedPostgres } from '../store/testing/stores.ts';
import { serve } from '../testing/serve.ts';
import { Uptime } from './uptime.ts';

const postgres = sharedPostgres();
const at = (seconds) => 1_800_000_000_000 + seconds * 1000;
const between = (from, to) => ({ from: at(from), to: at(to) });

/** A process that starts at some second, and whose timer fires only at the seconds that it is told to. */
async function startAt(database, second) {
  let now = at(second);
  let fire = () => {};
  let onSet = () => {};
  const after = (_, callback) => {
    fire = callback;
    onSet();
    return () => {};
  };
  const report = vi.fn();
  const uptime = new Uptime(new Heartbeat(database), { now: () => now, after }, report);
  await uptime.start();
  return {
    report,
    outageAt(seconds) {
      now = at(seconds);
      return uptime.lastOutage();
    },
    async beatAt(...seconds) {
      for (const each of seconds) {
        now = at(each);
        await new Promise((resolve) => {
          onSet = resolve;
          fire();
        });
      }
    },
  };
}

for (const { name, isMissing, locate } of bothStores(postgres)) {
  describe.skipIf(isMissing)(`on ${name}`, () => {
    const empty = async () => opened(await locate());

    test('a quick restart is no outage, and a slow one is known at once and remembered', async () => {
      const database = await empty();
      await (await startAt(database, 0)).beatAt(1, 2);
      expect((await startAt(database, 4)).outageAt(4)).toBeNull();
      expect((await startAt(database, 13)).outageAt(13)).toEqual(between(4, 13));
      expect((await startAt(database, 14)).outageAt(15)).toEqual(between(4, 13));
    });

    test('two outages with only a moment between them are one', async () => {
      const database = await empty();
      await startAt(database, 0);
      await (await startAt(database, 10)).beatAt(11);
      expect((await startAt(database, 15)).outageAt(15)).toEqual(between(0, 15));
    });

    test('a sleep counts before the next beat, and ends with it', async () => {
      const process = await startAt(await empty(), 0);
      await process.beatAt(1);
      expect(process.outageAt(31)).toEqual(between(1, 31));
      await process.beatAt(31, 32);
      expect(process.outageAt(33)).toEqual(between(1, 31));
    });

    test('it is no outage while another process serves', async () => {
      const database = await empty();
      const [sleeper, other] = [await startAt(database, 0), await startAt(database, 0)];
      await other.beatAt(...range(10));
      await sleeper.beatAt(10);
      expect([sleeper.outageAt(10), other.outageAt(10)]).toEqual([null, null]);
    });

    test('a database that could not be used is an outage, and is reported once', async () => {
      const database = await empty();
      const process = await startAt(database, 0);
      await sql`alter table heartbeat rename to elsewhere`.execute(database.sql);
      await process.beatAt(1, 2, 3, 4, 5);
      await sql`alter table elsewhere rename to heartbeat`.execute(database.sql);
      await process.beatAt(6);
      expect([process.outageAt(7), process.report.mock.calls.length]).toEqual([between(0, 6), 1]);
    });

    test('a clock that jumps on and is put back leaves no outage to come, and hides none', async () => {
      const process = await startAt(await empty(), 0);
      await process.beatAt(3600);
      expect(process.outageAt(3600)).toEqual(between(0, 3600));
      await process.beatAt(2);
      expect(process.outageAt(2)).toBeNull();
      await process.beatAt(12);
      expect(process.outageAt(12)).toEqual(between(2, 12));
    });

    test.each([
      ['their last use', 40, 20],
      ['a bell that was not rung', 10, 10],
    ])('tables that have had no heartbeat were last served at %s', async (_, bell, from) => {
      const database = await empty();
      const store = new Store(database);
      const { id } = await store.create('opening', [], at(20));
      await store.putOff(id, at(bell));
      expect((await startAt(database, 30)).outageAt(30)).toEqual(between(from, 30));
    });
  });
}

test.each([
  ['was stopped', true],
  ['slept', false],
])('a clock gets back the time for which its server %s', async (_, isStopped) => {
  const first = await serve();
  const { id, host } = await first.gather({ options: { seconds: 600 } });
  const before = await host.see();
  if (isStopped) await first.close();
  const { now } = Date;
  const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + 500_000);
  onTestFinished(() => clock.mockRestore());

  const server = isStopped ? await serve({ data: first.data }) : first;
  const live = await server.client(host.token).at(id).live();
  const after = await live.until(({ deadline }) => deadline !== before.deadline);
  expect(after.phase).toBe(before.phase);
  expect(after.deadline - before.deadline).toBeGreaterThanOrEqual(500_000);
  expect(after.deadline).toBeLessThanOrEqual(Date.now() + 600_000);
});
