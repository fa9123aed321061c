/** Kits are drawn in the browser, so that a static host can offer them too. */

import text from '@fontsource/figtree/files/figtree-latin-400-normal.woff?url';
import bold from '@fontsource/figtree/files/figtree-latin-700-normal.woff?url';
import textExtra from '@fontsource/figtree/files/figtree-latin-ext-400-normal.woff?url';
import boldExtra from '@fontsource/figtree/files/figtree-latin-ext-700-normal.woff?url';
import display from '@fontsource/fraunces/files/fraunces-latin-700-normal.woff?url';
import displayExtra from '@fontsource/fraunces/files/fraunces-latin-ext-700-normal.woff?url';
import type { Text } from '#base';
import type { Pack } from '#engine';
import type { Edition, Fonts, Kit } from '#print';
import { download } from '#ui';
import { loadLanguage } from '../shell/index.ts';
import { say } from './messages/index.ts';

export async function downloadKit(
  kit: Kit,
  options: unknown,
  edition: Edition,
  pack?: Pack,
): Promise<{ file: string; pages: number; notice?: Text }> {
  const { paper, large, language } = edition;
  // Fonts first: a browser remembers a failed import, but tries a failed fetch again.
  const fonts = await fetchFonts();
  await loadLanguage(language);
  const { printKit } = await import('../../print/pdf.ts');
  const { bytes, pages, notice } = await printKit(kit, options, edition, fonts, pack);
  const file = `${[kit.id, language !== 'en' && language, paper, large && 'large'].filter(Boolean).join('-')}.pdf`;
  download(file, bytes, 'application/pdf');
  return { file, pages, notice };
}

async function fetchFonts(): Promise<Fonts> {
  const face = (...urls: string[]) => Promise.all(urls.map(fetchFont));
  const files = await Promise.all([face(text, textExtra), face(bold, boldExtra), face(display, displayExtra)]);
  return { text: files[0], bold: files[1], display: files[2] };
}

async function fetchFont(url: string): Promise<Uint8Array> {
  const response = await fetch(url).catch(() => null);
  if (!response?.ok) throw new Error(say('kit.unreachable'));
  return new Uint8Array(await response.arrayBuffer());
}
