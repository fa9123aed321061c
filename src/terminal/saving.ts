/** How a command writes a file: under the name that was asked for, and never at the cost of one that was there. */
import { readFile, rename, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { usingFile } from './input.ts';
import { printable } from './output.ts';

export async function save(path: string, contents: string | Uint8Array): Promise<void> {
  const bytes = Buffer.from(contents);
  await usingFile(path, async () => {
    while (!(await create(path, bytes))) {
      const found = await stat(path);
      // A device, a pipe or an empty file holds nothing to lose.
      if (!found.isFile() || found.size === 0) return writeFile(path, bytes);
      if (found.size === bytes.length && bytes.equals(await readFile(path))) return;
      await setAside(path);
    }
  });
}

/** The new name starts differently, so that it opens with the same program, and `shard-*.json` does not match it. */
async function setAside(path: string): Promise<void> {
  for (let number = 1; ; number++) {
    const kept = join(dirname(path), `earlier-${number}-${basename(path)}`);
    // A rename would replace whatever has the name, so the name is claimed first.
    if (!(await create(kept, ''))) continue;
    await rename(path, kept);
    process.stderr.write(`${printable(`Kept the earlier ${path} as ${kept}.`)}\n`);
    return;
  }
}

/** `false` if the name is taken. */
async function create(path: string, contents: string | Uint8Array): Promise<boolean> {
  try {
    await writeFile(path, contents, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}
