import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { LIMITS } from '#server/limits';
import { JSON_FLAG, wholeNumber } from '#terminal';
import type { Product } from './product.ts';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'];
const LARGEST_LIMIT = 2 ** 31 - 1;

/** The commands for running a server. */
export function addHostingCommands(program: Command, product: Product): void {
  addServe(program, product);
  withStoreFlags(program.command('backup'))
    .summary('copy every table to a file')
    .description('Copy every table to a file, as it stood at one moment. Servers can keep running.')
    .argument('<file>', 'the backup to write, or - for standard output')
    .option(...JSON_FLAG)
    .action(async (path, flags) => (await import('./backup.ts')).backup(path, flags));
  withStoreFlags(program.command('restore'))
    .summary("add a backup's tables to a store")
    .description("Add a backup's tables to a store of either kind: all of them, or none. Servers can keep running.")
    .argument('<file>', 'a backup, or - for standard input')
    .option(...JSON_FLAG)
    .action(async (path, flags) => (await import('./backup.ts')).restore(path, flags));
}

function addServe(program: Command, product: Product): void {
  const serve = program
    .command('serve')
    .summary('serve the app and its API')
    .description('Serve the app and its API. Each flag can also be set as PARAVENT_<FLAG> in the environment.')
    .addOption(setting('--port <n>', 'the port, or 0 for any free one', wholeNumber(0, 65_535)).default(3000))
    .addOption(setting('--host <address>', 'the address to listen on (default: all)'));
  withStoreFlags(serve)
    .addOption(
      setting('--share', 'get a public HTTPS link, whose traffic passes through Cloudflare (needs cloudflared)'),
    )
    .addOption(setting('--public-url <url>', 'where players reach the app, if it is behind a proxy', webAddress))
    .addOption(setting('--create-key <key>', 'ask for this key from whoever makes a table'))
    .optionsGroup('More settings:')
    .addOption(setting('--trust-proxy <addresses>', 'believe the X-Forwarded- headers of these addresses or ranges'))
    .addOption(
      setting('--metrics-from <addresses>', 'serve /metrics to these addresses or ranges, beside this machine'),
    )
    .addOption(setting('--push-hosts <hosts>', "send notices to these push services, beside the browser makers'"))
    .addOption(setting('--retention-days <n>', 'delete tables unused for this long (default: never)', wholeNumber(1)))
    .addOption(setting('--bot-pace <factor>', 'a multiple of the time that bots wait to move', factor).default(1))
    .addOption(
      setting('--bot-threads <n>', 'threads for bots and hints', wholeNumber(1, 256)).default(
        Math.max(1, availableParallelism() - 1),
        'one less than the cores',
      ),
    )
    .addOption(setting('--log-level <level>', 'what goes to standard error').choices(LOG_LEVELS).default('info'))
    .addOption(setting('--no-rate-limit', 'lift the limits on rates and on one address, for a load test'))
    .addOption(setting(...JSON_FLAG))
    .optionsGroup('Limits:');
  for (const [name, { usual, meaning }] of Object.entries(LIMITS)) {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    serve.addOption(setting(`--${flag} <n>`, meaning, wholeNumber(1, LARGEST_LIMIT)).default(usual));
  }
  serve.action(async (flags) => (await import('./serve.ts')).serve(product, flags));
}

function withStoreFlags(command: Command): Command {
  return command
    .addOption(setting('--data <folder>', 'where the SQLite file is kept').default('./data'))
    .addOption(setting('--database <url>', 'a postgres:// URL, to use instead of SQLite'));
}

/** A flag that the environment can set too. A compose file passes an unset variable as an empty one. */
function setting(flags: string, description: string, read?: (text: string) => unknown): Option {
  const option = new Option(flags, description);
  const variable = `PARAVENT_${option.name().replaceAll('-', '_').toUpperCase()}`;
  const meansUnset = option.required ? /^$/ : /^(0|false|no|off|)$/i;
  const value = process.env[variable];
  if (value === undefined || !meansUnset.test(value)) option.env(variable);
  return read ? option.argParser(read) : option;
}

function factor(text: string): number {
  if (/^\d*\.?\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a number of 0 or more.');
}

function webAddress(text: string): string {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError('Give a URL such as https://example.org/.');
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}`;
}
