/** Builds the command line and the package's exports into `dist/`. Vite builds the app, into `dist/app/`. */
import { execSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeIconsBeside } from './icons.ts';

mkdirSync('dist', { recursive: true });
for (const name of readdirSync('dist')) if (name !== 'app') rmSync(join('dist', name), { recursive: true });

execSync('tsc -p tsconfig.build.json', { stdio: 'inherit' });
chmodSync('dist/entry/cli.js', 0o755);

// Another package's Vite bundles the shell and our games round its own, and so needs their styles and icons.
const isStyle = (path: string) => path.endsWith('.css') || statSync(path).isDirectory();
for (const folder of ['ui', 'web', 'games'])
  cpSync(join('src', folder), join('dist', folder), { recursive: true, filter: isStyle });
writeIconsBeside('dist/games/borrowed-blueprint/ui/editor/pictures/icons.js');

// In built modules, `#base` and the other folders' names must lead to built doors.
const { type, sideEffects } = JSON.parse(readFileSync('package.json', 'utf8'));
writeFileSync('dist/package.json', JSON.stringify({ type, sideEffects, imports: { '#*': './*/index.js' } }));
