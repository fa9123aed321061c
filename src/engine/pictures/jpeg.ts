/** JPEG, as in ITU-T T.81: segments, each a marker, a length and its data. A scan's pixels follow its segment. */

import { at, Refusal } from '#base';
import { viewOf } from './bytes.ts';
import { checkSides, checkUpright, damaged } from './checks.ts';
import { message } from './messages/index.ts';

export const JPEG_SIGNATURE = Uint8Array.of(0xff, 0xd8);

const MARK = 0xff;
const END = 0xd9;
const SCAN = 0xda;
const QUANTISATION = 0xdb;
/** Baseline, extended and progressive, which are all that browsers draw. */
const FRAMES = [0xc0, 0xc1, 0xc2];
/** Huffman codes, quantisation and the restart interval. */
const TABLES = [0xc4, QUANTISATION, 0xdd];
const EXIF = { marker: 0xe1, label: 'Exif\0\0' };
/** It says how the colours are coded. */
const ADOBE = { marker: 0xee, label: 'Adobe', bytes: 12 };

/** Each is another pass over all the pixels. Encoders make about ten. */
const MOST_SCANS = 40;

interface Segment {
  readonly marker: number;
  readonly data: Uint8Array;
  readonly whole: Uint8Array;
}

/** The parts that draw the picture. Phones put further pictures and films after its end. */
export function partsOfJpeg(bytes: Uint8Array): Uint8Array[] {
  const all = segmentsOf(bytes);
  for (const segment of all) if (isKind(EXIF, segment)) checkUpright(segment.data.subarray(EXIF.label.length));
  const segments = all.filter(isDrawing);
  checkFrame(segments);
  return [JPEG_SIGNATURE, ...segments.map(({ whole }) => whole), Uint8Array.of(MARK, END)];
}

function segmentsOf(bytes: Uint8Array): Segment[] {
  const segments: Segment[] = [];
  let start = JPEG_SIGNATURE.length;
  for (;;) {
    if (bytes[start] !== MARK) throw damaged();
    while (bytes[start + 1] === MARK) start++;
    const marker = at(bytes, start + 1);
    if (marker === END) return segments;
    const length = viewOf(bytes).getUint16(start + 2);
    if (length < 2) throw damaged();
    const dataEnd = start + 2 + length;
    const end = marker === SCAN ? endOfScan(bytes, dataEnd) : dataEnd;
    segments.push({ marker, data: bytes.subarray(start + 4, dataEnd), whole: bytes.subarray(start, end) });
    start = end;
  }
}

/** Among pixels, a mark is followed by a zero or by one of the eight restart markers. */
function endOfScan(bytes: Uint8Array, start: number): number {
  const isWithin = (next: number) => next === 0 || (next >= 0xd0 && next <= 0xd7);
  let end = start;
  while (at(bytes, end) !== MARK || isWithin(at(bytes, end + 1))) end++;
  if (end === start) throw damaged();
  return end;
}

function isKind({ marker, label }: typeof EXIF, segment: Segment): boolean {
  return segment.marker === marker && String.fromCharCode(...segment.data.subarray(0, label.length)) === label;
}

function isDrawing(segment: Segment): boolean {
  if (isKind(ADOBE, segment)) return segment.data.length === ADOBE.bytes;
  return [...FRAMES, ...TABLES, SCAN].includes(segment.marker);
}

function checkFrame(segments: readonly Segment[]): void {
  const marked = (...markers: number[]) => segments.filter(({ marker }) => markers.includes(marker));
  const [frames, scans] = [marked(...FRAMES), marked(SCAN)];
  if (scans.length === 0 || marked(QUANTISATION).length === 0) throw damaged();
  const unusual = () => new Refusal('bad-picture', message('unusual'));
  if (frames.length !== 1 || scans.length > MOST_SCANS) throw unusual();
  if (marked(...FRAMES, SCAN)[0]?.marker === SCAN) throw damaged();
  const frame = viewOf(at(frames, 0).data);
  checkSides(frame.getUint16(3), frame.getUint16(1));
  const [bits, channels] = [frame.getUint8(0), frame.getUint8(5)];
  if (bits !== 8 || ![1, 3, 4].includes(channels)) throw unusual();
}
