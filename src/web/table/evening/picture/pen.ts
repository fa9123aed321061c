/** Words and shapes on a canvas. The browser shapes the words, so a name may be in any script. */

const FACES = {
  display: '700 1px "Fraunces", Georgia, serif',
  bold: '700 1px "Figtree Variable", system-ui, sans-serif',
  plain: '400 1px "Figtree Variable", system-ui, sans-serif',
};

/** Words that are too long shrink this far, and are then narrowed. None is ever cut. */
const LEAST_SCALE = 0.62;

export interface Lettering {
  readonly face: keyof typeof FACES;
  readonly size: number;
  readonly colour: string;
  /** The room that they have. */
  readonly width: number;
  readonly align?: 'left' | 'center' | 'right';
}

export type Pen = CanvasRenderingContext2D;

/** A canvas does not wait for a font. Without one, the next in its list will do. */
export async function loadFaces(): Promise<void> {
  await Promise.allSettled(Object.values(FACES).map((face) => document.fonts.load(face)));
}

const fontOf = ({ face, size }: Lettering) => FACES[face].replace('1px', `${size}px`);

function widthOf(pen: Pen, text: string, lettering: Lettering): number {
  pen.font = fontOf(lettering);
  return pen.measureText(text).width;
}

/** At a size that suits all of these lines. */
export function fitted(pen: Pen, lines: readonly string[], lettering: Lettering): Lettering {
  const scale = Math.min(1, ...lines.map((line) => lettering.width / widthOf(pen, line, lettering)));
  return { ...lettering, size: lettering.size * Math.max(LEAST_SCALE, scale) };
}

/** One line, whose middle is at `y`. */
export function write(pen: Pen, text: string, x: number, y: number, lettering: Lettering): void {
  const { colour, width, align = 'center' } = lettering;
  pen.font = fontOf(fitted(pen, [text], lettering));
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.textBaseline = 'middle';
  pen.fillText(text, x, y, width);
}

/** Words that don't fit one line, broken at the space that leaves the two most even. */
export function linesOf(pen: Pen, text: string, lettering: Lettering): string[] {
  const widest = (lines: string[]) => Math.max(...lines.map((line) => widthOf(pen, line, lettering)));
  if (widest([text]) <= lettering.width) return [text];
  const breaks = [...text.matchAll(/ /g)].map(({ index }) => [text.slice(0, index), text.slice(index + 1)]);
  return breaks.sort((one, other) => widest(one) - widest(other))[0] ?? [text];
}

export function fillBox(
  pen: Pen,
  colour: string,
  box: [number, number, number, number],
  radii: number | number[],
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(...box, radii);
  pen.fill();
}
