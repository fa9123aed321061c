import { sql } from 'kysely';
import type { Key } from '#table';
import type { Database, PushKeyRow, SubscriptionRow } from './database.ts';
import { guarded } from './guarded.ts';

/** For one person at one table. The oldest makes way. */
const MOST_BROWSERS = 5;

type KeyPair = Omit<PushKeyRow, 'is_current'>;
type Wish = Omit<SubscriptionRow, 'told' | 'reminded' | 'due_at' | 'held_until' | 'failures'>;
type Named = Pick<SubscriptionRow, 'table_id' | 'endpoint'>;

/** A subscription that this process alone may send to, until `held_until`. */
export type Claimed = SubscriptionRow & KeyPair;
/** What came of a claim. */
export type Progress = Partial<Pick<SubscriptionRow, 'told' | 'reminded' | 'held_until' | 'failures'>> &
  Pick<SubscriptionRow, 'due_at'>;

/** Who wants notices, what each has been told, and the keys to sign them with. Any failure comes out as a `Fault`. */
export class Subscriptions {
  readonly #sql: Database['sql'];
  readonly #dialect: Database['dialect'];

  constructor(database: Pick<Database, 'sql' | 'dialect'>) {
    this.#sql = database.sql;
    this.#dialect = database.dialect;
  }

  /** Made when it is first asked for. Of processes that make one together, the first to store it wins. */
  publicKey(make: () => KeyPair): Promise<string> {
    const current = this.#sql.selectFrom('push_keys').select('public_key').where('is_current', '=', 1);
    return guarded(async () => {
      const known = await current.executeTakeFirst();
      if (known) return known.public_key;
      const insert = this.#sql.insertInto('push_keys').values({ ...make(), is_current: 1 });
      await insert.onConflict((conflict) => conflict.doNothing()).execute();
      return (await current.executeTakeFirstOrThrow()).public_key;
    });
  }

  /** A browser that subscribes again keeps what it has been told, and the key that it knows us by. */
  async add(wish: Wish): Promise<void> {
    const { table_id, endpoint, public_key, ...changes } = wish;
    const insert = this.#sql
      .insertInto('subscriptions')
      .values({ ...wish, told: null, reminded: null, due_at: 0, held_until: 0, failures: 0 })
      .onConflict((conflict) => conflict.columns(['table_id', 'endpoint']).doUpdateSet({ ...changes, due_at: 0 }));
    await guarded(() => insert.execute());
    const surplus = (await this.endpointsOf(table_id, wish.device)).slice(MOST_BROWSERS);
    for (const oldest of surplus) await this.remove({ table_id, endpoint: oldest });
  }

  /** Newest first. */
  async endpointsOf(table: string, device: Key): Promise<string[]> {
    const own = this.#sql.selectFrom('subscriptions').where('table_id', '=', table).where('device', '=', device);
    const rows = await guarded(() => own.select('endpoint').orderBy('made_at', 'desc').execute());
    return rows.map(({ endpoint }) => endpoint);
  }

  async remove({ table_id, endpoint }: Named): Promise<void> {
    const remove = this.#sql.deleteFrom('subscriptions').where((row) => row.and({ table_id, endpoint }));
    await guarded(() => remove.execute());
  }

  /** Some that are due. If this process dies, they are due again `until` then. */
  async claimDue(now: number, until: number, most: number): Promise<Claimed[]> {
    const due = this.#sql
      .selectFrom('subscriptions')
      .select(['table_id', 'endpoint'])
      .where('due_at', '<=', now)
      .where('held_until', '<=', now)
      .limit(most);
    const claim = this.#sql
      .updateTable('subscriptions')
      .set({ due_at: until, held_until: until })
      .where(sql<boolean>`(table_id, endpoint) in ${this.#dialect === 'postgres' ? due.forUpdate().skipLocked() : due}`)
      .returningAll()
      .returning(
        sql<string>`(select private_key from push_keys where public_key = subscriptions.public_key)`.as('private_key'),
      );
    return guarded(() => claim.execute());
  }

  /** One that a step has made due since it was claimed stays due. */
  async release({ table_id, endpoint, held_until }: Claimed, { due_at, ...progress }: Progress): Promise<void> {
    const release = this.#sql
      .updateTable('subscriptions')
      .set({
        held_until: 0,
        failures: 0,
        ...progress,
        due_at: sql`case when due_at = held_until then ${due_at} else due_at end`,
      })
      .where((row) => row.and({ table_id, endpoint, held_until }));
    await guarded(() => release.execute());
  }
}
