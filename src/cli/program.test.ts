import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { CLI } from './testing/processes.ts';

/** A port that `serve` refuses shows that it was the command, and starts no server. */
const env = { ...process.env, PARAVENT_PORT: 'none' };

test.each([
  ['no command serves', [], /'none'.* Give a whole number/],
  ["serve's flags need no command", ['--port', 'x'], /'x' is invalid. Give a whole number/],
  ['a misspelt command is not taken for serve', ['prnt'], /unknown command 'prnt'\n\(Did you mean print\?\)/],
])('%s', (_, words, message) => {
  const { status, stderr } = spawnSync(process.execPath, [CLI, ...words], { env });
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(message)]);
});
