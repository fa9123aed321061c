/** Reads a pack as people write it. What it gives is clean, and reads as itself. */

import * as z from 'zod';
import {
  at,
  findWord,
  firstHighest,
  inWords,
  isFields,
  likeness,
  type Message,
  parseTyped,
  placed,
  plain,
  quote,
  Refusal,
  tidy,
  within,
} from '#base';
import { LARGEST_PACK_BYTES, PACK_FORMAT, readPicture } from '#engine';
import { type Card, checkCard, checkPiece, LETTERS, SIZES, type Size, sizeOf } from './grid.ts';
import { message } from './messages/index.ts';
import {
  type BlueprintPack,
  LONGEST_NAME,
  LONGEST_PHRASE,
  LONGEST_TITLE,
  MOST_CARDS,
  MOST_PHRASES,
  type PackPiece,
} from './pack.ts';

// The schemas only find the fields. Their values are checked one by one, in plainer words, and a picture is never quoted.
const field = z.unknown().optional();
const side = z.int().optional().catch(Number.NaN);
const packFields = z.looseObject({
  game: z.string(),
  name: field,
  columns: side,
  rows: side,
  pieces: field,
  scene: field,
  cards: field,
  phrases: field,
});
const pieceFields = z.looseObject({ name: field, picture: field });
const cardFields = z.looseObject({ name: field, cells: field });

/** Other keys are somebody's notes, and are left out. With these, part of the pack would go too. */
const MISWRITTEN = { card: 'cards', phrase: 'phrases', background: 'scene', image: 'picture', photo: 'picture' };

const REQUIRED = ['name', 'columns', 'rows', 'pieces'] as const;

/** Far more than anybody writes in one object, or leaves blank in a list. Each takes time to read. */
const MOST_KEYS = 30;
const MOST_ENTRIES = 1000;

const bad = (cause: Message) => new Refusal('bad-pack', cause);

export function readBlueprintPack(input: unknown): BlueprintPack {
  const given = readFields(packFields, input);
  const key = REQUIRED.find((each) => given[each] === undefined);
  if (key) throw bad(message('missing', { key }));
  const [columns, rows] = [readSide('columns', given.columns), readSide('rows', given.rows)];
  const written = { pieces: readList('pieces', given.pieces), cards: readList('cards', given.cards) };
  checkCount('pieces', written.pieces.length, SIZES.pieces);
  checkCount('cards', written.cards.length, { min: 0, max: MOST_CARDS });
  const name = within(message('place.name'), () => readText(given.name, LONGEST_TITLE));
  const pieces = written.pieces.map(readPiece);
  for (const index of pieces.keys()) {
    within(message('place.pieceName', { number: index + 1 }), () => checkPieceName(pieces, index));
  }
  const size = sizeOf({ columns, rows, pieces: pieces.length });
  const pack: BlueprintPack = {
    format: PACK_FORMAT,
    game: given.game,
    name: name || inWords(message('untitled')),
    columns,
    rows,
    pieces,
    ...(isGiven(given.scene) && { scene: within(message('place.scene'), () => readPicture(given.scene)) }),
    cards: written.cards.map((card, index) => readCard(card, index + 1, pieces, size)),
    phrases: readPhrases(given.phrases),
  };
  checkWeight(pack);
  return pack;
}

function readFields<Fields extends object>(schema: z.ZodType<Fields>, input: unknown): Fields {
  const given = isFields(input) ? input : {};
  if (Object.keys(given).length > MOST_KEYS) throw bad(message('manyKeys', { max: MOST_KEYS }));
  const fields = parseTyped(schema, given);
  for (const [written, key] of Object.entries(MISWRITTEN)) {
    if (written in fields && !(key in fields)) throw bad(message('miswritten', { written: quote(written), key }));
  }
  return fields;
}

function isGiven(value: unknown): boolean {
  return typeof value === 'string' ? value.trim() !== '' : value !== undefined && value !== null;
}

function checkCount(
  what: 'columns' | 'rows' | 'pieces' | 'cards' | 'phrases',
  count: number,
  { min, max }: { min: number; max: number },
) {
  if (count < min || count > max) throw bad(message(`count.${what}`, { count, min, max }));
}

function readSide(key: 'columns' | 'rows', count = Number.NaN): number {
  if (Number.isNaN(count)) throw bad(message('notNumber', { key }));
  checkCount(key, count, SIZES.side);
  return count;
}

function readList(key: 'pieces' | 'cards' | 'phrases', written: unknown): unknown[] {
  if (!isGiven(written)) return [];
  if (!Array.isArray(written)) throw bad(message('notList', { key }));
  return written;
}

/** Empty if it is left out. A lesson on numbers has pieces called 7 and 12. */
function readText(written: unknown, max: number): string {
  if (!isGiven(written)) return '';
  if (typeof written !== 'string' && typeof written !== 'number') throw bad(message('notText'));
  const text = tidy(String(written));
  if (text.length > max) throw bad(message('long', { count: text.length, max }));
  return likeness(text) === '' ? '' : text;
}

/** A piece with no picture may be written as its name. */
function readPiece(written: unknown, index: number): PackPiece {
  const number = index + 1;
  const fields = isFields(written) ? written : { name: written };
  const given = within(message('place.piece', { number }), () => readFields(pieceFields, fields));
  const name = within(message('place.pieceName', { number }), () => readText(given.name, LONGEST_NAME));
  const picture =
    isGiven(given.picture) && within(message('place.picture', { number }), () => readPicture(given.picture));
  return { ...(name && { name }), ...(picture && { picture }) };
}

/** A clue must mean one piece by it. Of two that share a name, the later is at fault. */
export function checkPieceName(pieces: readonly PackPiece[], index: number): void {
  const { name = '' } = at(pieces, index);
  const said = likeness(name);
  if (said === '') return;
  const twin = pieces.slice(0, index).findIndex((other) => likeness(other.name ?? '') === said);
  if (twin >= 0) throw bad(message('sameName', { name: quote(name), other: at(LETTERS, twin) }));
  const other = LETTERS.slice(0, pieces.length).find((letter) =>
    [letter, `piece ${letter}`].map(likeness).includes(said),
  );
  if (other && other !== LETTERS[index]) throw bad(message('letter', { name: quote(name), other }));
}

function readCard(written: unknown, number: number, pieces: readonly PackPiece[], size: Size): Card {
  const given = within(message('place.card', { number }), () => readFields(cardFields, written));
  const name = within(message('place.cardName', { number }), () => readText(given.name, LONGEST_TITLE));
  const place = name ? message('place.namedCard', { number, name: quote(name) }) : message('place.card', { number });
  return within(place, () =>
    checkCard({ name: name || unnamedCard(number), cells: readCells(given.cells, pieces, size) }, size),
  );
}

export function unnamedCard(number: number): string {
  return inWords(message('unnamedCard', { number }));
}

/** By letter, though each may be written under its piece's name. */
function readCells(written: unknown, pieces: readonly PackPiece[], size: Size): Record<string, string> {
  if (!isFields(written)) throw bad(message('notCells'));
  const cells = new Map<string, string>();
  for (const [key, cell] of Object.entries(written).filter(([, value]) => isGiven(value))) {
    if (typeof cell !== 'string') throw bad(message('notCells'));
    const said = likeness(key);
    const named = LETTERS[pieces.findIndex(({ name }) => name && likeness(name) === said)];
    const piece = named ?? findWord(LETTERS, key) ?? key;
    checkPiece(piece, size);
    if (cells.has(piece)) throw bad(message('twice', { piece }));
    cells.set(piece, plain(cell).replaceAll(' ', '').toUpperCase());
  }
  return Object.fromEntries(cells);
}

/** Blanks and repeats are left out. */
export function readPhrases(written: unknown): string[] {
  const entries = readList('phrases', written);
  const limits = { min: 0, max: MOST_PHRASES };
  if (entries.length > MOST_ENTRIES) checkCount('phrases', entries.length, limits);
  const phrases = entries.map((phrase, index) =>
    within(message('place.phrase', { number: index + 1 }), () => readText(phrase, LONGEST_PHRASE)),
  );
  const distinct = [...new Set(phrases)].filter((phrase) => phrase !== '');
  checkCount('phrases', distinct.length, limits);
  return distinct;
}

/** Only pictures can make a pack too large. */
function checkWeight(pack: BlueprintPack): void {
  if (new TextEncoder().encode(JSON.stringify(pack)).length <= LARGEST_PACK_BYTES) return;
  const pictures = [
    ...pack.pieces.map(({ picture }, index) => ({ picture, place: message('place.picture', { number: index + 1 }) })),
    { picture: pack.scene, place: message('place.scene') },
  ];
  const { place } = firstHighest(pictures, ({ picture = '' }) => picture.length);
  throw placed(place, new Refusal('too-large', message('heavy', { megabytes: LARGEST_PACK_BYTES / 1e6 })));
}
