/** Reads a PDF back with pdf.js. Places are in millimetres from a page's top left corner. */
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { readFonts } from '../../cli/font-files.ts';
import { POINTS_A_MILLIMETRE } from '../geometry.ts';
import { readKitOptions } from '../options.ts';
import { printKit } from '../pdf.ts';

// pdf.js trims its fonts' buffers with this, which Node 20 lacks. Without it, it drops all that follows any text.
ArrayBuffer.prototype.transferToFixedLength ??= function (length) {
  return this.slice(0, length);
};

const { OPS, Util } = await getResolvedPDFJS();
const fonts = await readFonts();

export const EDITIONS = ['a4', 'letter'].flatMap((paper) => [false, true].map((large) => ({ paper, large })));

export function pdfOf(kit, { paper = 'a4', large = false, language = 'en', pack, ...texts } = {}) {
  const options = readKitOptions(kit, texts, ({ key }) => key);
  return printKit(kit, options, { paper, large, language }, fonts, pack);
}

export async function printed(kit, choices) {
  return readPdf((await pdfOf(kit, choices)).bytes);
}

export async function readPdf(bytes) {
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) pages.push(await readPage(await pdf.getPage(number)));
  return pages;
}

async function readPage(page) {
  const { width, height, transform } = page.getViewport({ scale: 1 / POINTS_A_MILLIMETRE });
  const found = marksIn(await page.getOperatorList(), transform);
  const text = found.texts.map((line) => line.text).join(' ');
  return { width, height, title: found.texts[0].text, text, ...found };
}

/** Each line of text as it was set, which `getTextContent` would join to its neighbours, and each path's bounds. */
function marksIn({ fnArray, argsArray }, pageMatrix) {
  const found = { texts: [], paths: [], images: 0 };
  const saved = [];
  let state = { matrix: pageMatrix, mark: null };
  const set = (change) => {
    state = { ...state, ...change };
  };
  fnArray.forEach((operator, index) => {
    const args = argsArray[index];
    if (operator === OPS.save) saved.push(state);
    else if (operator === OPS.restore) state = saved.pop();
    else if (operator === OPS.transform) set({ matrix: Util.transform(state.matrix, args) });
    else if (operator === OPS.setDash) set({ mark: args[0].length === 0 ? null : args[0][0] > 1 ? 'cut' : 'fold' });
    else if (operator === OPS.setFont) set({ em: args[1] });
    else if (operator === OPS.setTextMatrix) set({ textMatrix: [...(args.length === 1 ? args[0] : args)] });
    else if (operator === OPS.showText) found.texts.push(lineOf(args[0], state));
    else if (operator === OPS.constructPath) found.paths.push({ mark: state.mark, ...bounds(state.matrix, args[2]) });
    else if (operator === OPS.paintImageXObject || operator === OPS.paintInlineImageXObject) found.images++;
  });
  return found;
}

function lineOf(glyphs, { matrix, textMatrix, em }) {
  const placed = Util.transform(matrix, textMatrix);
  const advance = glyphs.reduce((sum, glyph) => sum + (glyph.width ?? -glyph), 0);
  return {
    text: glyphs.map((glyph) => glyph.unicode ?? '').join(''),
    points: Math.round(10 * em * Math.hypot(placed[0], placed[1]) * POINTS_A_MILLIMETRE) / 10,
    isUpright: placed[0] > 0,
    lacksGlyph: glyphs.some((glyph) => glyph.originalCharCode === 0),
    ...bounds(placed, [0, 0, (advance * em) / 1000, 0.7 * em]),
  };
}

function bounds([a, b, c, d, e, f], [left, top, right, bottom]) {
  const corners = [left, right].flatMap((x) => [top, bottom].map((y) => [a * x + c * y + e, b * x + d * y + f]));
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

const SLACK = 0.05;

export function holds(outer, inner) {
  return (
    inner.x >= outer.x - SLACK &&
    inner.y >= outer.y - SLACK &&
    inner.x + inner.width <= outer.x + outer.width + SLACK &&
    inner.y + inner.height <= outer.y + outer.height + SLACK
  );
}

export function overlap(a, b) {
  return (
    Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > SLACK &&
    Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > SLACK
  );
}

/** The outlines to cut along, without the sample in the footer. */
export function cutsOn(page) {
  return page.paths.filter(({ mark, height }) => mark === 'cut' && height > 1);
}

export function titled(pages, start) {
  return pages.filter(({ title }) => title.startsWith(start));
}
