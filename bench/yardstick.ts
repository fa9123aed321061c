/** An earlier release's bots, built from git when a benchmark runs, so that a new bot is measured against the real thing. */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BotLevel, findBot } from '../src/engine/bot.ts';
import type { Game } from '../src/engine/game.ts';

const FIRST_RELEASE = '1b0bda3';
const REPOSITORY = join(import.meta.dirname, '..');

let unpacked: string | undefined;

function unpack(): string {
  const folder = mkdtempSync(join(tmpdir(), 'paravent-yardstick-'));
  process.once('exit', () => rmSync(folder, { recursive: true }));
  const archive = join(folder, 'release.tar');
  execFileSync('git', ['archive', '--output', archive, FIRST_RELEASE, 'package.json', 'src', 'bench'], {
    cwd: REPOSITORY,
  });
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  symlinkSync(join(REPOSITORY, 'node_modules'), join(folder, 'node_modules'));
  return folder;
}

/** A module as it was in the first release, by its path in the repository. The clone must hold that commit. */
export function importReleased<Module>(path: string): Promise<Module> {
  unpacked ??= unpack();
  return import(pathToFileURL(join(unpacked, path)).href);
}

/** The first release's bot of a level, as `first-hard`. It reads today's views, but knows no option that came later. */
export async function yardstick({ id }: Game, level = 'hard'): Promise<BotLevel> {
  const released = await importReleased<Record<typeof id, Game>>(`src/games/${id}/game.ts`);
  return { ...findBot(released[id] as Game, level), level: `first-${level}` };
}
