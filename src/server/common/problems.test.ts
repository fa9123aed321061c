import { expect, test } from 'vitest';
import { Refusal } from '../../base/refusal.ts';
import { damagedTable } from '../../table/protocol/faults.ts';
import { message } from '../messages/index.ts';
import { problemOf, withoutSecrets } from './problems.ts';

test("a refusal's words and values reach neither the log nor, as a fault's cause, a client", () => {
  const refusal = new Refusal('bad-card', message('postgres.file', { path: 'hunter2' }));
  const fault = damagedTable(refusal);
  expect(JSON.stringify(problemOf(refusal).text)).toContain('hunter2');
  expect(withoutSecrets(fault)).toMatchObject({ code: 'damaged', cause: { code: 'bad-card' } });
  expect(JSON.stringify([withoutSecrets(refusal), withoutSecrets(fault), problemOf(fault)])).not.toContain('hunter2');
});
