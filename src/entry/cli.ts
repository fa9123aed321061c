#!/usr/bin/env node
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { runCli } from '#cli';
import { commands } from './commands.ts';
import { games } from './games.ts';
import { kits } from './kits.ts';

await runCli({
  name: 'paravent',
  version: createRequire(import.meta.url)('../../package.json').version,
  games,
  kits,
  worker: new URL(`./worker${extname(import.meta.url)}`, import.meta.url),
  app: new URL('../../dist/app/', import.meta.url),
  commands,
});
