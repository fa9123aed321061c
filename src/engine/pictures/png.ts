/** PNG, as in ISO/IEC 15948: a signature, and then chunks, each a length, a type, its data and a checksum. */

import crc32 from 'crc-32';
import { Unzlib } from 'fflate';
import { at, range } from '#base';
import { joined, viewOf } from './bytes.ts';
import { checkSides, checkUpright, damaged } from './checks.ts';

export const PNG_SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

/** The header, the palette, transparency, the pixels and the end. */
const DRAWING = ['IHDR', 'PLTE', 'tRNS', 'IDAT', 'IEND'];
const ORDER = /^IHDR(PLTE)?(tRNS)?(IDAT)+IEND$/;
const LARGEST_PALETTE_BYTES = 3 * 256;

const INDEXED = 3;
const COLOUR_TYPES: Readonly<Record<number, { channels: number; depths: readonly number[] }>> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** The passes of a plain picture and of an interlaced one: where each starts, and its steps across and down. */
const PASSES = [
  [[0, 0, 1, 1]],
  [
    [0, 0, 8, 8],
    [4, 0, 8, 8],
    [0, 4, 4, 8],
    [2, 0, 4, 4],
    [0, 2, 2, 4],
    [1, 0, 2, 2],
    [0, 1, 1, 2],
  ],
] as const;

const LAST_FILTER = 4;
/** It can inflate to a thousand times as much. */
const SLICE_BYTES = 4096;

interface Chunk {
  readonly type: string;
  readonly data: Uint8Array;
  readonly whole: Uint8Array;
}

/** The parts that draw the picture. */
export function partsOfPng(bytes: Uint8Array): Uint8Array[] {
  const all = chunksOf(bytes);
  for (const { type, data } of all) if (type === 'eXIf') checkUpright(data);
  const chunks = all.filter(({ type }) => DRAWING.includes(type));
  if (!ORDER.test(chunks.map(({ type }) => type).join(''))) throw damaged();
  if (chunks.some(({ type, data }) => type !== 'IDAT' && data.length > LARGEST_PALETTE_BYTES)) throw damaged();
  const rows = rowsOf(at(chunks, 0).data, at(chunks, 1).type === 'PLTE');
  checkPixels(joined(chunks.flatMap(({ type, data }) => (type === 'IDAT' ? [data] : []))), rows);
  return [PNG_SIGNATURE, ...chunks.map(({ whole }) => whole)];
}

function chunksOf(bytes: Uint8Array): Chunk[] {
  const view = viewOf(bytes);
  const chunks: Chunk[] = [];
  let start = PNG_SIGNATURE.length;
  while (chunks.at(-1)?.type !== 'IEND') {
    const end = start + 8 + view.getUint32(start);
    if (view.getInt32(end) !== crc32.buf(bytes.subarray(start + 4, end))) throw damaged();
    const type = String.fromCharCode(...bytes.subarray(start + 4, start + 8));
    chunks.push({ type, data: bytes.subarray(start + 8, end), whole: bytes.subarray(start, end + 4) });
    start = end + 4;
  }
  return chunks;
}

/** The bytes in each row of pixels, with the one before it that names its filter. */
function rowsOf(header: Uint8Array, hasPalette: boolean): number[] {
  const [width, height] = [viewOf(header).getUint32(0), viewOf(header).getUint32(4)];
  checkSides(width, height);
  const [depth, colourType, passes] = [at(header, 8), at(header, 9), PASSES[at(header, 12)]];
  const colours = COLOUR_TYPES[colourType];
  if (header.length !== 13 || !passes || !colours?.depths.includes(depth)) throw damaged();
  if (colourType === INDEXED && !hasPalette) throw damaged();
  return passes.flatMap(([left, top, across, down]) => {
    const bits = Math.ceil((width - left) / across) * colours.channels * depth;
    return bits > 0 ? range(Math.ceil((height - top) / down)).map(() => 1 + Math.ceil(bits / 8)) : [];
  });
}

/** Inflates a slice at a time, and keeps nothing, so that it stops as soon as there is more than the header said. */
function checkPixels(deflated: Uint8Array, rows: readonly number[]): void {
  let [row, rowStart, inflated] = [0, 0, 0];
  const stream = new Unzlib((bytes) => {
    while (rowStart < inflated + bytes.length) {
      if (row === rows.length || at(bytes, rowStart - inflated) > LAST_FILTER) throw damaged();
      rowStart += at(rows, row++);
    }
    inflated += bytes.length;
  });
  for (let start = 0; start < deflated.length; start += SLICE_BYTES) {
    stream.push(deflated.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= deflated.length);
  }
  if (row < rows.length || inflated < rowStart) throw damaged();
}
