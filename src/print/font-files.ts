/** The fonts, as Node finds them. */
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Face, Fonts } from './type.ts';

export const FONT_FILES: Readonly<Record<Face, string>> = {
  text: '@fontsource/figtree/files/figtree-latin-400-normal.woff',
  bold: '@fontsource/figtree/files/figtree-latin-700-normal.woff',
  display: '@fontsource/fraunces/files/fraunces-latin-700-normal.woff',
};

export async function readFonts(): Promise<Fonts> {
  return { text: await readFont('text'), bold: await readFont('bold'), display: await readFont('display') };
}

/** The build puts copies beside this module, so that an install needs neither package. The source has none. */
function readFont(face: Face): Promise<Uint8Array> {
  const copy = new URL(`fonts/${face}.woff`, import.meta.url);
  return readFile(existsSync(copy) ? copy : createRequire(import.meta.url).resolve(FONT_FILES[face]));
}
