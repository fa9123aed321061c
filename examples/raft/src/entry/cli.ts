import { runCli } from 'paravent/cli';
import { commands } from 'paravent/commands';
import { kits } from 'paravent/games';
import { games } from './games.ts';

await runCli({
  name: 'raft',
  version: '1.0.0',
  games,
  kits,
  commands,
  worker: new URL('./worker.js', import.meta.url),
  app: new URL('../app/', import.meta.url),
});
