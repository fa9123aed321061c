/** Small pictures, and the notes that cameras put in them, made byte by byte. */
import { deflateSync } from 'node:zlib';
import crc32 from 'crc-32';

const u16 = (number) => [number >> 8, number & 255];
const u32 = (number) => [...u16(number >>> 16), ...u16(number & 65535)];
const bytes = (...parts) => Buffer.concat(parts.map((part) => Buffer.from(part)));

export const PLACE = 'Ecole des Lilas';

export const addressOf = (type, data) => `data:image/${type};base64,${data.toString('base64')}`;
export const bytesOf = (address) => Buffer.from(address.split(',')[1], 'base64');

/** An orientation, and a GPS directory with a latitude and the name of a place. */
export function exif(orientation) {
  const entry = (tag, type, count, value) => [...u16(tag), ...u16(type), ...u32(count), ...value];
  const main = [
    ...u16(2),
    ...entry(0x0112, 3, 1, [...u16(orientation), 0, 0]),
    ...entry(0x8825, 4, 1, u32(38)),
    ...u32(0),
  ];
  const gps = [...u16(2), ...entry(2, 5, 3, u32(68)), ...entry(0x1c, 7, PLACE.length, u32(92)), ...u32(0)];
  return bytes('MM\0*', u32(8), main, gps, [48, 1, 52, 1, 0, 1].flatMap(u32), PLACE);
}

export function chunk(type, data = []) {
  const body = bytes(type, data);
  return bytes(u32(body.length - 4), body, u32(crc32.buf(body)));
}

/** Black, in eight bits of grey, unless `rows` says otherwise. */
export function png({
  width = 2,
  height = 2,
  rows = Buffer.alloc((width + 1) * height),
  interlace = 0,
  depth = 8,
  colourType = 0,
  notes = [],
} = {}) {
  const header = chunk('IHDR', [...u32(width), ...u32(height), depth, colourType, 0, 0, interlace]);
  return bytes([0x89], 'PNG\r\n\x1a\n', header, ...notes, chunk('IDAT', deflateSync(rows)), chunk('IEND'));
}

export function segment(marker, ...data) {
  const body = bytes(...data);
  return bytes([0xff, marker, ...u16(body.length + 2)], body);
}

export const exifSegment = (orientation) => segment(0xe1, 'Exif\0\0', exif(orientation));

/** One grey block of eight by eight, whatever size it claims. */
export function jpeg({ width = 8, height = 8, frame = 0xc0, scans = 1, notes = [] } = {}) {
  const oneCode = (table) => segment(0xc4, [table, 1], Buffer.alloc(16));
  const scan = bytes(segment(0xda, [1, 1, 0, 0, 63, 0]), [0x3f]);
  return bytes(
    [0xff, 0xd8],
    ...notes,
    segment(0xdb, [0], Buffer.alloc(64, 1)),
    segment(frame, [8, ...u16(height), ...u16(width), 1, 1, 0x11, 0]),
    oneCode(0x00),
    oneCode(0x10),
    ...Array(scans).fill(scan),
    [0xff, 0xd9],
  );
}
