/** The type for a name on a piece, in hundredths of the piece's width. It shrinks before a word breaks. */

const ROOM = 100;
/** Two lines of anything larger would cover the piece's letter. */
const SIZE = { oneLine: 27, twoLines: 18, least: 11 };

/** In ems, a little more than the bold face takes. The first that matches counts. */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/\p{M}/u, 0],
  [/[ iIjl.,'’]/, 0.32],
  [/[frt-]/, 0.44],
  [/[mwMWæœÆŒ]/, 1],
  [/[a-z]/, 0.62],
  [/[\0-\u1fff]/, 0.78],
];
const WIDEST = 1.05;

function widthOf(text: string): number {
  return [...text.normalize('NFD')].reduce(
    (width, letter) => width + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? WIDEST),
    0,
  );
}

/** `mayBreak` is for a name that does not fit even in the least type. */
export function nameSize(name: string): { readonly size: number; readonly mayBreak: boolean } {
  const onOneLine = ROOM / widthOf(name);
  if (onOneLine >= SIZE.twoLines) return { size: Math.min(onOneLine, SIZE.oneLine), mayBreak: false };
  const onTwoLines = [...name.matchAll(/[ -]/g)].map(
    ({ index }) => ROOM / Math.max(widthOf(name.slice(0, index + 1).trim()), widthOf(name.slice(index + 1))),
  );
  const size = Math.min(Math.max(onOneLine, ...onTwoLines), SIZE.twoLines);
  return { size: Math.max(size, SIZE.least), mayBreak: size < SIZE.least };
}
