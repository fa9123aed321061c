/** How processes on one PostgreSQL hear of each other's steps, and of whose devices are connected where. */
import { once } from 'node:events';
import pg from 'pg';
import { Refusal } from '#base';
import type { Key } from '#table';
import { message } from '../messages/index.ts';
import { type PeerListener, type Peers, PRESUMED_DEAD } from './database.ts';
import { guarded } from './guarded.ts';

/** A notice is its sender, `stepped` or `changed`, and some tables' ids, with spaces between. */
export const CHANNEL = 'paravent';

const BEAT_MILLISECONDS = 2000;
const RETRY_MILLISECONDS = 500;
const ECHO_MILLISECONDS = 3000;

const ENROL = 'insert into processes values ($1, now()) on conflict (id) do update set seen_at = now()';
const BEAT = 'update processes set seen_at = now() where id = $1';
const ATTENDING = 'select unnest(keys) as key from presence where table_id = $1 and process_id <> $2';

const PUBLISH = `
  with news as (
    select * from json_to_recordset($2) as news (id text, keys text[])
  ), emptied as (
    delete from presence using news where table_id = id and process_id = $1 and news.keys is null
  ), filled as (
    insert into presence select id, $1, keys from news where keys is not null
    on conflict (table_id, process_id) do update set keys = excluded.keys
  )
  select pg_notify('${CHANNEL}', $1 || ' changed ' || id) from news`;

/** Forgets some processes, and tells everyone of the tables where they had devices. */
const strikeOff = (condition: string) => `
  with gone as (delete from processes where ${condition} returning id)
  select pg_notify('${CHANNEL}', id || ' changed ' || table_id) from gone join presence on process_id = id`;

interface Membership {
  /** This process's id. */
  readonly self: string;
  readonly settings: pg.ClientConfig;
  readonly pool: pg.Pool;
}

/** Keeps one connection that listens, beats and publishes presence, and makes it again whenever it is lost. */
export class PostgresPeers implements Peers {
  readonly #membership: Membership;
  readonly #listener: PeerListener;
  readonly #keysHere = new Map<string, readonly Key[]>();
  readonly #unpublished = new Set<string>();
  #client?: pg.Client;
  #nextBeat = 0;
  #rouse = () => {};
  #running?: Promise<void>;
  #hasLeft = false;

  static async join(membership: Membership, listener: PeerListener): Promise<Peers> {
    const peers = new PostgresPeers(membership, listener);
    await peers.#connect();
    peers.#running = peers.#keepInTouch();
    return peers;
  }

  private constructor(membership: Membership, listener: PeerListener) {
    this.#membership = membership;
    this.#listener = listener;
  }

  attend(id: string, keys: readonly Key[]): void {
    if (keys.length > 0) this.#keysHere.set(id, keys);
    else this.#keysHere.delete(id);
    this.#unpublished.add(id);
    if (this.#client) this.#rouse();
  }

  async attending(id: string): Promise<Key[]> {
    const { pool, self } = this.#membership;
    const { rows } = await guarded(() => pool.query<{ key: Key }>(ATTENDING, [id, self]));
    return rows.map(({ key }) => key);
  }

  async announce(id: string): Promise<void> {
    const { pool, self } = this.#membership;
    await guarded(() => pool.query('select pg_notify($1, $2)', [CHANNEL, `${self} changed ${id}`]));
  }

  async leave(): Promise<void> {
    this.#hasLeft = true;
    this.#rouse();
    await this.#running;
    await this.#client?.query(strikeOff('id = $1'), [this.#membership.self]).catch(this.#listener.report);
    this.#hangUp();
  }

  async #keepInTouch(): Promise<void> {
    while (!this.#hasLeft) {
      try {
        const client = this.#client ?? (await this.#connect());
        if (Date.now() >= this.#nextBeat) await this.#beat(client);
        if (this.#unpublished.size > 0) await this.#publish(client);
        else if (this.#client) await this.#nap(Math.min(BEAT_MILLISECONDS, this.#nextBeat - Date.now()));
      } catch (error) {
        this.#listener.report(error);
        this.#hangUp();
        await this.#nap(RETRY_MILLISECONDS);
      }
    }
  }

  async #connect(): Promise<pg.Client> {
    const client = new pg.Client({ ...this.#membership.settings, application_name: 'paravent listener' });
    client.on('notification', ({ payload = '' }) => this.#hear(payload));
    client.on('error', (error) => {
      if (client !== this.#client) return;
      this.#listener.report(error);
      this.#hangUp();
      this.#rouse();
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      await this.#checkHearing(client);
      await this.#enrol(client);
    } catch (error) {
      void client.end();
      throw error;
    }
    this.#client = client;
    // Notices are not kept for those who were not listening.
    this.#listener.changed();
    return client;
  }

  /** A pooler in transaction mode accepts `listen`, and then drops every notice. */
  async #checkHearing(client: pg.Client): Promise<void> {
    const { pool, self } = this.#membership;
    const deadline = new AbortController();
    const heard = once(client, 'notification', { signal: deadline.signal }).then(
      () => true,
      () => false,
    );
    await pool.query('select pg_notify($1, $2)', [CHANNEL, `${self} changed`]);
    const timer = setTimeout(() => deadline.abort(), ECHO_MILLISECONDS);
    if (await heard.finally(() => clearTimeout(timer))) return;
    throw new Refusal('database', message('postgres.noNotices'));
  }

  #hangUp(): void {
    void this.#client?.end();
    this.#client = undefined;
  }

  #hear(notice: string): void {
    const [sender, kind, ...ids] = notice.split(' ');
    if (sender === this.#membership.self) return;
    for (const id of ids) {
      if (kind === 'stepped') this.#listener.stepped(id);
      else this.#listener.changed(id);
    }
  }

  async #enrol(client: pg.Client): Promise<void> {
    await client.query(ENROL, [this.#membership.self]);
    for (const id of this.#keysHere.keys()) this.#unpublished.add(id);
  }

  /** Also finds out a connection that has died without a word, and that the others have given us up for dead. */
  async #beat(client: pg.Client): Promise<void> {
    const { rowCount } = await client.query(BEAT, [this.#membership.self]);
    if (rowCount === 0) await this.#enrol(client);
    await client.query(strikeOff(PRESUMED_DEAD));
    this.#nextBeat = Date.now() + BEAT_MILLISECONDS;
  }

  async #publish(client: pg.Client): Promise<void> {
    const news = [...this.#unpublished].map((id) => ({ id, keys: this.#keysHere.get(id) }));
    this.#unpublished.clear();
    try {
      await client.query(PUBLISH, [this.#membership.self, JSON.stringify(news)]);
    } catch (error) {
      for (const { id } of news) this.#unpublished.add(id);
      throw error;
    }
  }

  async #nap(milliseconds: number): Promise<void> {
    if (this.#hasLeft) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(resolve, milliseconds);
      this.#rouse = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}
