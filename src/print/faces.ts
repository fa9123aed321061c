/** The typefaces. Each comes as several files, and a letter is set in the first that has it. */
import type { TextStyle } from './kit.ts';

export type Face = NonNullable<TextStyle['face']>;
/** The bytes of each face's WOFF files. pdfkit can't embed WOFF2. */
export type Fonts = Readonly<Record<Face, readonly Uint8Array[]>>;

/** pdfkit has no public way to ask what its current font covers. */
interface WithFont {
  readonly _font: { readonly font: { readonly characterSet: readonly number[] } };
}

/** Letters that one font sets. */
interface Run {
  readonly font: string;
  text: string;
}

export class Faces {
  /** By face: the font of each letter that it has. */
  readonly #fonts = new Map<string, Map<string, string>>();

  constructor(pdf: PDFKit.PDFDocument, fonts: Fonts) {
    for (const [face, files] of Object.entries(fonts)) {
      const letters = files.flatMap((bytes, index) => {
        const font = `${face} ${index}`;
        const { characterSet } = (pdf.registerFont(font, bytes).font(font) as unknown as WithFont)._font.font;
        return characterSet.map((point) => [String.fromCodePoint(point), font] as const);
      });
      this.#fonts.set(face, new Map(letters.reverse()));
    }
  }

  /** Whether every face has all of its letters. */
  cover(text: string): boolean {
    return [...this.#fonts.values()].every((fonts) => [...text].every((letter) => fonts.has(letter)));
  }

  runsOf(line: string, face: Face): Run[] {
    const runs: Run[] = [];
    for (const letter of line) {
      const font = this.#fonts.get(face)?.get(letter) ?? `${face} 0`;
      const last = runs.at(-1);
      if (last?.font === font) last.text += letter;
      else runs.push({ font, text: letter });
    }
    return runs;
  }
}
