/** The built command line, with known dice: every table of one game and size is dealt the same. */
import { seeded } from '../../dist/base/random.js';
import { runCli } from '../../dist/entry/exports/cli.js';
import { games } from '../../dist/entry/games.js';

await runCli({
  name: 'paravent',
  version: '0.0.0',
  games,
  worker: new URL('../../dist/entry/worker.js', import.meta.url),
  app: new URL('../../dist/app/', import.meta.url),
  chance: (...labels) => seeded('server', ...labels),
});
