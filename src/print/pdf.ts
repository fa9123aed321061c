/** The only module that loads pdfkit, in Node and in a browser alike. Import it when a kit is asked for. */

import PDFDocument from 'pdfkit';
import { inLanguage, inWords, quote, type Text } from '#base';
import type { Pack } from '#engine';
import { openBook } from './book.ts';
import type { Edition } from './edition.ts';
import type { Fonts } from './faces.ts';
import { INK } from './ink.ts';
import type { Kit } from './kit.ts';
import { message } from './messages/index.ts';
import { Typesetter } from './type.ts';

export async function printKit(kit: Kit, options: unknown, edition: Edition, fonts: Fonts, pack?: Pack) {
  const { draw } = await kit.load();
  const { language } = edition;
  const title = inLanguage(language, () => inWords(kit.title));
  // With no font named, pdfkit would ask for Helvetica, which its browser build lacks.
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: '',
    lang: language,
    displayTitle: true,
    info: { Title: title },
  });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  pdf.on('data', (chunk) => chunks.push(chunk));
  const ended = new Promise((resolve, reject) => pdf.on('end', resolve).on('error', reject));

  const type = new Typesetter(pdf, fonts, edition.large);
  const book = openBook({ pdf, type, colour: kit.colour ?? INK }, title, edition);
  inLanguage(language, () => draw(book, options, pack));
  pdf.end();
  await ended;
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  return { bytes, pages: book.pages, notice: noticeOf([...book.unprinted]) };
}

function noticeOf([first, ...others]: readonly string[]): Text | undefined {
  return first === undefined ? undefined : message('unprinted', { first: quote(first), others: others.length });
}
