/** What a game gives the printer, and what it draws with. Lengths are in millimetres, from a page's top left corner. */

import type * as z from 'zod';
import type { Text } from '#base';
import type { Pack } from '#engine';

/** A game on paper. It is light, so that `--help` can list its flags: the drawing comes with `load`. */
export interface Kit<Options = unknown> {
  /** The game's. */
  readonly id: string;
  readonly title: Text;
  /** What is in it, in a sentence. */
  readonly contents: Text;
  /** Of headings, as `#rrggbb`. It must be dark enough to read in black and white. */
  readonly colour?: string;
  /** Each is a flag of `print` and a field in the app, and needs a default. */
  readonly options?: z.ZodObject & z.ZodType<Options>;
  /** `pack` is one that the game has accepted. */
  load(): Promise<{ draw(book: Book, options: Options, pack?: Pack): void }>;
}

/** The pages of one edition. They have the same room on A4 as on Letter, so pieces are the same size on both. */
export interface Book {
  /** Large print. Named sizes of text grow by themselves; pieces are the kit's to enlarge. */
  readonly large: boolean;
  /** Somebody's own words, less any emoji. Empty if the fonts lack one of their letters, and whoever prints is then told. */
  printable(words: string): string;
  page(heading: Heading, draw: (sheet: Sheet) => void): void;
  /** Lays out things of one size in rows, on as many pages as they need. */
  tiles<Item>(heading: Heading, size: Size, items: readonly Item[], draw: DrawTile<Item>): void;
  /** Exactly one page. Pictures are left out where the words need the room. */
  rules(rules: RulesSheet): void;
}

export type DrawTile<Item> = (sheet: Sheet, tile: Rect, item: Item) => void;

export interface Heading {
  readonly title: Text;
  /** What to do with the page. */
  readonly note?: Text;
  readonly landscape?: boolean;
}

/** One page. Paths are SVG path data. */
export interface Sheet {
  /** What the heading and the footer leave free. */
  readonly area: Rect;
  path(path: string, paint: Paint): void;
  cut(path: string): void;
  fold(path: string): void;
  /** A PNG or a JPEG, as a `data:` address. However often it is drawn, the file holds it once. */
  image(address: string, within: Rect, style?: ImageStyle): void;
  /** Wraps at spaces, and sets text smaller if it would not fit. Gives its height, from the first capitals' top. */
  text(text: Text, within: Rect, style?: TextStyle): number;
  /** The first row is the head. `widths` are the columns' shares. */
  table(rows: readonly TableRow[], within: Rect, widths: readonly number[]): void;
  /** Draws with the origin moved, then turned clockwise by so many degrees, then scaled. */
  placed(place: Point & { readonly turn?: number; readonly scale?: number }, draw: () => void): void;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

export interface Paint {
  readonly fill?: string;
  readonly stroke?: string;
  /** Of the stroke. */
  readonly width?: number;
  /** Shapes inside others are holes. */
  readonly evenOdd?: boolean;
}

export interface ImageStyle {
  /** Fills the rectangle and is cut to it, instead of fitting inside. */
  readonly cover?: boolean;
  readonly opacity?: number;
}

export interface TextStyle {
  /** A number is in points, and stays the same in large print. */
  readonly size?: 'small' | 'body' | 'heading' | 'title' | number;
  readonly face?: 'text' | 'bold' | 'display';
  readonly colour?: string;
  readonly align?: 'left' | 'centre' | 'right';
  /** Half-way down the rectangle, instead of at its top. */
  readonly middle?: boolean;
}

export interface TableRow {
  /** Cells that are left out are blank. */
  readonly cells: readonly Text[];
  /** Bold and tinted, as the head is. */
  readonly strong?: boolean;
}

export type Picture = (sheet: Sheet, within: Rect) => void;

export interface RulesSheet {
  /** Without this, the kit's. */
  readonly title?: Text;
  readonly lead: Text;
  /** Across the page, under the lead. */
  readonly banner?: Picture;
  readonly sections: readonly { readonly title: Text; readonly text: Text; readonly picture?: Picture }[];
  /** Whose game it is. */
  readonly credit: Text;
}
