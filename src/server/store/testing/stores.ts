import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { scratchFolder } from '../../testing/serve.ts';
import { openDatabase } from '../open.ts';
import { hasPostgres, startPostgres } from './postgres.ts';

/** One PostgreSQL for the tests of a file, if it is installed. Its members are there once they begin. */
export function sharedPostgres() {
  const postgres = {};
  if (hasPostgres) {
    beforeAll(async () => void Object.assign(postgres, await startPostgres()));
    afterAll(() => postgres.close?.());
  }
  return postgres;
}

/** For `describe.for`. `locate` answers an empty store of that kind. */
export function bothStores(postgres) {
  return [
    { name: 'SQLite', isMissing: false, locate: async () => ({ data: scratchFolder() }) },
    { name: 'PostgreSQL', isMissing: !hasPostgres, locate: async () => ({ database: await postgres.newDatabase() }) },
  ];
}

/** Open until the test ends, beside any server. */
export async function opened(location, purpose = 'restore') {
  const database = await openDatabase(location, purpose);
  onTestFinished(() => database.close());
  return database;
}

/** Statements that take a new store back to format 1. */
export const BACK_TO_FORMAT_ONE = [
  'drop table heartbeat',
  'drop table subscriptions',
  'drop table push_keys',
  'alter table tables drop column slow',
  "delete from formats where name <> '001'",
];
