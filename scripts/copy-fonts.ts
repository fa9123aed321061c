/** Copies the fonts that `print` embeds into the build, with their licences. */
import { copyFileSync, mkdirSync } from 'node:fs';
import { FONT_FILES } from '../src/print/font-files.ts';

const folder = new URL('../dist/print/fonts/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [face, file] of Object.entries(FONT_FILES)) {
  const source = new URL(import.meta.resolve(file));
  copyFileSync(source, new URL(`${face}.woff`, folder));
  copyFileSync(new URL('../LICENSE', source), new URL(`${face}.LICENSE`, folder));
}
