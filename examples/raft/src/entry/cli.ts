import { runCli } from 'paravent/cli';
import { raft } from '../game.ts';

await runCli({
  name: 'raft',
  version: '1.0.0',
  games: [raft],
  worker: new URL('./worker.js', import.meta.url),
  app: new URL('../app/', import.meta.url),
});
