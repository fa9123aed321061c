/** The built command line, in processes of its own. `npm test` builds it; for one test file, `npm run build:node`. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

export const CLI = join(import.meta.dirname, '../../../dist/entry/cli.js');

export function storeFlags({ data, database }: { data?: string; database?: string }): string[] {
  return database ? ['--database', database] : ['--data', String(data)];
}

/** Runs a command to its end. */
export async function paravent(words: readonly string[], input: string | Uint8Array = '') {
  const child = spawn(process.execPath, [CLI, ...words]);
  // A command that refuses need not read all of its input.
  child.stdin.on('error', () => {}).end(input);
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'exit')]);
  return { code: code as number, stdout, stderr };
}

export type ServerProcess = Awaited<ReturnType<typeof launch>>;

/** `paravent serve`, on a free port of the loopback address. `runner` is the command that runs a script. */
export function spawnServer(flags: readonly string[], runner: readonly string[] = [process.execPath]) {
  return launch([...runner, CLI, 'serve', '--host', '127.0.0.1', '--port', '0', '--json', ...flags]);
}

/** Starts a server whose first line of output is `{url}`. It does not outlive this process. */
export async function launch([program = '', ...words]: readonly string[]) {
  const child = spawn(program, words, { stdio: ['ignore', 'pipe', 'pipe'] });
  const kill = () => child.kill('SIGKILL');
  process.setMaxListeners(0).once('exit', kill);
  const log = text(child.stderr);
  const ended = once(child, 'exit').then(([code, signal]): number | NodeJS.Signals => {
    process.off('exit', kill);
    return code ?? signal;
  });

  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function nextLine(): Promise<string> {
    const { done, value } = await lines.next();
    if (done) throw new Error(`The server has ended:\n${await log}`);
    return value;
  }

  return {
    url: String(JSON.parse(await nextLine()).url).replace('localhost', '127.0.0.1'),
    /** All that it wrote to standard error, once it has ended. */
    log,
    /** Resolves with the exit code, or the signal that ended it. */
    ended,
    nextLine,
    /** Sends a signal, and answers the next line of its output. */
    ask(signal: NodeJS.Signals): Promise<string> {
      child.kill(signal);
      return nextLine();
    },
    stop(signal: NodeJS.Signals = 'SIGKILL') {
      child.kill(signal);
      return ended;
    },
  };
}
