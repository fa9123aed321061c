import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, relative } from 'node:path';
import { SEEDED_CLI } from '../server.ts';

const PROJECT = join(import.meta.dirname, '../../..');

/** A copy of the built project, whose app a test can replace. */
export function install() {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-installed-'));
  const cli = relative(PROJECT, SEEDED_CLI);
  for (const part of ['dist', 'package.json', cli])
    cpSync(join(PROJECT, part), join(folder, part), { recursive: true });
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'));
  return {
    cli: join(folder, cli),
    upgrade: () => rebuild(join(folder, 'dist/app')),
    remove: () => rmSync(folder, { recursive: true }),
  };
}

/** Does to the app what a new build would: the build and every script and style get new names. Answers the build's. */
function rebuild(app) {
  const [before, build] = [readFileSync(join(app, 'build.txt'), 'utf8'), randomUUID()];
  const files = readdirSync(app, { recursive: true });
  const hashed = files.filter((file) => /^assets.*\.(js|css)$/.test(file)).map((file) => basename(file));
  const renamed = (text) => text.replace(new RegExp(hashed.join('|'), 'g'), 'new-$&').replaceAll(before, build);
  for (const file of files.filter((name) => /\.(js|css|html|txt|gz)$/.test(name))) {
    const text = readFileSync(join(app, file), 'utf8');
    rmSync(join(app, file));
    if (file.endsWith('.gz')) continue;
    writeFileSync(join(app, renamed(file)), renamed(text).replaceAll('revision:"', 'revision:"new-'));
  }
  return build;
}
