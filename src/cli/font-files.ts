/** The fonts, as Node finds them. */
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type { Fonts } from '#print';

const { resolve } = createRequire(import.meta.url);

export async function readFonts(): Promise<Fonts> {
  return {
    text: await readFace('figtree', 400),
    bold: await readFace('figtree', 700),
    display: await readFace('fraunces', 700),
  };
}

function readFace(family: string, weight: number): Promise<Uint8Array[]> {
  const pathOf = (subset: string) => resolve(`@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff`);
  return Promise.all(['latin', 'latin-ext'].map((subset) => readFile(pathOf(subset))));
}
