import { extractImages } from 'unpdf';
import { expect, test } from 'vitest';
import * as z from 'zod';
import { range } from '../base/lists.ts';
import { addressOf, chunk, png } from '../engine/pictures/testing/samples.ts';
import { countBetween, readKitOptions } from './options.ts';
import { outline, topEdge } from './paths.ts';
import { cutsOn, holds, pdfOf, printed } from './testing/read.ts';

const kitOf = (draw) => ({ id: 'tiny', title: 'Tiny', contents: '', load: async () => ({ draw }) });
const onePage = async (draw, edition) =>
  (
    await printed(
      kitOf((book) => book.page({ title: 'One' }, draw)),
      edition,
    )
  )[0];
const tiles = (size, count) =>
  printed(
    kitOf((book) => book.tiles({ title: 'Tiles' }, size, range(count), (sheet, tile) => sheet.cut(outline(tile)))),
  );
const rules = (words) =>
  printed(
    kitOf((book) => {
      const picture = (sheet, within) => sheet.text('picture', within);
      book.rules({
        lead: 'Lead',
        sections: [{ title: 'Play', text: 'word '.repeat(words), picture }],
        credit: 'By us',
      });
    }),
  );

test('tiles keep their size, and run on to as many pages as they need', async () => {
  const pages = await tiles({ width: 90, height: 100 }, 9);
  expect(pages.map((page) => cutsOn(page).length)).toEqual([4, 4, 1]);
  expect(cutsOn(pages[2])[0]).toMatchObject({ width: expect.closeTo(90), height: expect.closeTo(100) });
});

test('a tile that no page can hold is an error', async () => {
  await expect(tiles({ width: 200, height: 10 }, 1)).rejects.toThrow("Tiles: 200 by 10 mm won't fit.");
});

test('the footer explains only the marks that the page has', async () => {
  expect((await onePage((sheet) => sheet.fold(topEdge(sheet.area)))).text).toBe('One Fold Tiny · 1');
  expect((await onePage(() => {})).text).toBe('One Tiny · 1');
});

test('text stays text, and stays in its rectangle', async () => {
  const [within, text] = [{ x: 40, y: 60, width: 30, height: 8 }, ') Tj (a\\b) <c> and many more words than will fit'];
  const lines = (await onePage((sheet) => sheet.text(text, within))).texts.slice(1, -1);
  expect(lines.map((line) => line.text).join(' ')).toBe(text);
  expect(lines.filter((line) => !holds(within, line))).toEqual([]);
});

test.each([
  ['żółw, İçel, Ŵyn, ¿niño? ©', 'żółw, İçel, Ŵyn, ¿niño? ©'],
  ['a 👩🏽‍🌾 farmer ❤️', 'a farmer'],
  ['γάτα', ''],
  ['猫 māo', ''],
  ['قطة', ''],
  ['🐱', ''],
])('somebody’s %s is printed as "%s"', async (words, shown) => {
  const kit = kitOf((book) => book.page({ title: 'One' }, (sheet) => sheet.text(book.printable(words), sheet.area)));
  const [{ notice }, [{ texts }]] = [await pdfOf(kit), await printed(kit)];
  expect(
    texts
      .slice(1, -1)
      .map(({ text }) => text)
      .join(''),
  ).toBe(shown);
  expect(texts.filter(({ lacksGlyph }) => lacksGlyph)).toEqual([]);
  expect(notice === undefined).toBe(shown !== '');
});

test('what is see-through in a PNG of few colours comes out white', async () => {
  const notes = [chunk('PLTE', [0, 0, 0, 255, 0, 0]), chunk('tRNS', [0])];
  const icon = png({ width: 2, height: 1, depth: 1, colourType: 3, rows: Buffer.of(0, 0b01000000), notes });
  const kit = kitOf((book) => book.page({ title: 'One' }, (sheet) => sheet.image(addressOf('png', icon), sheet.area)));
  const [{ data }] = await extractImages((await pdfOf(kit)).bytes, 1);
  expect([...data]).toEqual([255, 255, 255, 255, 0, 0]);
});

test('a picture is never read from a file', async () => {
  await expect(onePage((sheet) => sheet.image('icon.png', sheet.area))).rejects.toThrow('must be a data: address');
});

test('large print enlarges named sizes, and not sizes in points', async () => {
  const { texts } = await onePage(
    (sheet) => {
      sheet.text('named', sheet.area);
      sheet.text('fixed', sheet.area, { size: 11 });
    },
    { large: true },
  );
  expect(texts.slice(1, 3).map(({ points }) => points)).toEqual([16, 11]);
});

test('long rules lose their pictures, and never take a second page', async () => {
  expect((await rules(100)).map(({ text }) => text.includes('picture'))).toEqual([true]);
  expect((await rules(800)).map(({ text }) => text.includes('picture'))).toEqual([false]);
  await expect(rules(2000)).rejects.toThrow('The rules of Tiny are too long for one page.');
});

const options = z.object({
  count: countBetween(1, 5).default(2),
  name: z.string().default(''),
  backs: z.boolean().default(false),
});
const read = (texts) => readKitOptions({ ...kitOf(() => {}), options }, texts, ({ key }) => `--${key}`);

test('typed options are read as what their schemas take, and blank ones are the defaults', () => {
  expect(read({ count: ' 3 ', name: '007', backs: 'true' })).toEqual({ count: 3, name: '007', backs: true });
  expect(read({ count: '' })).toEqual({ count: 2, name: '', backs: false });
});

test.each(['0', '6', '2.5', '-1', 'two'])('a count of %s is refused by name', (count) => {
  expect(() => read({ count })).toThrow(`--count can't be "${count}". Give a whole number from 1 to 5.`);
});
