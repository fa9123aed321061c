/** A backup's lines for notices. Without its keys, a server's subscriptions would be worth nothing. */
import type { Kysely } from 'kysely';
import type { Dialect, Schema, SubscriptionRow } from '../database.ts';
import { migrationsOf, SLOW_GAMES } from '../migrations.ts';
import type { Line } from './format.ts';

export type KeyLine = Extract<Line, { type: 'push-key' }>;
type SubscriptionLine = Extract<Line, { type: 'subscription' }>;

/** A backup may be of an older store, which has none. */
export async function keysOut(moment: Kysely<Schema>, dialect: Dialect): Promise<KeyLine[]> {
  if (!(await migrationsOf(moment, dialect)).includes(SLOW_GAMES)) return [];
  const rows = await moment.selectFrom('push_keys').selectAll().orderBy('public_key').execute();
  return rows.map((row) => ({
    type: 'push-key',
    publicKey: row.public_key,
    privateKey: row.private_key,
    isCurrent: row.is_current === 1,
  }));
}

/** A store that has a key of its own goes on giving that out, and keeps the backup's for those who subscribed under it. */
export async function keysIn(store: Kysely<Schema>, lines: readonly KeyLine[]): Promise<void> {
  for (const { publicKey, privateKey, isCurrent } of lines) {
    for (const is_current of isCurrent ? ([1, null] as const) : [null]) {
      const insert = store
        .insertInto('push_keys')
        .values({ public_key: publicKey, private_key: privateKey, is_current });
      await insert.onConflict((conflict) => conflict.doNothing()).execute();
    }
  }
}

export async function subscriptionsOut(moment: Kysely<Schema>, table: string): Promise<SubscriptionLine[]> {
  const rows = await moment
    .selectFrom('subscriptions')
    .selectAll()
    .where('table_id', '=', table)
    .orderBy('endpoint')
    .execute();
  return rows.map(({ table_id, public_key, time_zone, made_at, due_at, held_until, failures, ...same }) => ({
    type: 'subscription',
    ...same,
    publicKey: public_key,
    timeZone: time_zone,
    madeAt: made_at,
  }));
}

export function subscriptionIn(table_id: string, line: SubscriptionLine): SubscriptionRow {
  const { type, publicKey, timeZone, madeAt, ...same } = line;
  const renamed = { public_key: publicKey, time_zone: timeZone, made_at: madeAt };
  return { table_id, ...same, ...renamed, due_at: 0, held_until: 0, failures: 0 };
}
