/** The fonts, as Node finds them. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Fonts } from '#print';

const { resolve } = createRequire(import.meta.url);

export async function readFonts(): Promise<Fonts> {
  return {
    text: await readFile(resolve('@fontsource/figtree/files/figtree-latin-400-normal.woff')),
    bold: await readFile(resolve('@fontsource/figtree/files/figtree-latin-700-normal.woff')),
    display: await readFile(resolve('@fontsource/fraunces/files/fraunces-latin-700-normal.woff')),
  };
}
