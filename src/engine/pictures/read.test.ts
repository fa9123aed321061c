import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '#base';
import { readPicture } from './read.ts';
import { addressOf, chunk, exif, exifSegment, jpeg, PLACE, png, segment } from './testing/samples.ts';

const asPng = (options) => addressOf('png', png(options));
const asJpeg = (options) => addressOf('jpeg', jpeg(options));
const followed = (picture) => Buffer.concat([picture, Buffer.from(PLACE)]);

test.each([
  ['a PNG', asPng()],
  ['an interlaced PNG', asPng({ width: 3, height: 3, interlace: 1, rows: Buffer.alloc(15) })],
  ['the largest PNG', asPng({ width: 1280, height: 1280 })],
  ['a JPEG', asJpeg()],
  ['a JPEG in several scans', asJpeg({ frame: 0xc2, scans: 10 })],
])('%s that is clean stays as it is', (_, address) => expect(readPicture(address)).toBe(address));

test.each([
  ['text and EXIF in a PNG', asPng({ notes: [chunk('tEXt', PLACE), chunk('eXIf', exif(1))] }), asPng()],
  ['bytes after a PNG', addressOf('png', followed(png())), asPng()],
  [
    'EXIF, IPTC and a comment',
    asJpeg({ notes: [exifSegment(1), segment(0xed, PLACE), segment(0xfe, PLACE)] }),
    asJpeg(),
  ],
  ['bytes after a JPEG', addressOf('jpeg', followed(jpeg())), asJpeg()],
  ['a wrong label', addressOf('png', jpeg()), asJpeg()],
  ['line breaks', asJpeg().replace(/.{60}/g, '$&\r\n'), asJpeg()],
])('reading takes away %s', (_, address, clean) => expect(readPicture(address)).toBe(clean));

test.each([
  ['a link', 'https://example.org/cat.png', /PNG or a JPEG/],
  ['an SVG', addressOf('svg+xml', Buffer.from('<svg/>')), /PNG or a JPEG/],
  ['a page that is labelled as a PNG', addressOf('png', Buffer.from('<html></html>')), /PNG or a JPEG/],
  ['a number', 7, /PNG or a JPEG/],
  ['a signature and then text', addressOf('png', followed(png().subarray(0, 8))), /damaged/],
  ['a PNG with one byte changed', addressOf('png', Buffer.from(png().with(30, 1))), /damaged/],
  ['fewer pixels than the header says', asPng({ rows: Buffer.alloc(5) }), /damaged/],
  ['more pixels than the header says', asPng({ rows: Buffer.alloc(20_000_000) }), /damaged/],
  ['a row with no such filter', asPng({ rows: Buffer.alloc(6, 9) }), /damaged/],
  ['a vast PNG', asPng({ width: 30_000, height: 20_000, rows: Buffer.alloc(1) }), /30,000 by 20,000 pixels/],
  ['a vast JPEG', asJpeg({ height: 4032 }), /8 by 4,032 pixels/],
  ['a JPEG with no pixels', asJpeg({ scans: 0 }), /damaged/],
  ['a JPEG of endless scans', asJpeg({ frame: 0xc2, scans: 500 }), /rare kind/],
  ['a JPEG in arithmetic codes', asJpeg({ frame: 0xc9 }), /rare kind/],
  ['a JPEG on its side', asJpeg({ notes: [exifSegment(6)] }), /upright only by/],
  ['a PNG upside down', asPng({ notes: [chunk('eXIf', exif(3))] }), /upright only by/],
])('%s is refused', (_, address, cause) => {
  expect(() => readPicture(address)).toThrow(cause);
});

test.each([png(), jpeg()])('picture %# is refused wherever it is cut short', (picture) => {
  for (let length = 0; length < picture.length; length++) {
    expect(() => readPicture(addressOf('png', picture.subarray(0, length)))).toThrow(Refusal);
  }
});

test('a JPEG with a byte changed is refused, or gives what reads as itself', () => {
  const picture = jpeg({ notes: [exifSegment(1)] });
  const property = fc.property(fc.nat(picture.length - 1), fc.nat(255), (index, byte) => {
    let clean: string;
    try {
      clean = readPicture(addressOf('jpeg', Buffer.from(picture.with(index, byte))));
    } catch (error) {
      return error instanceof Refusal;
    }
    return readPicture(clean) === clean;
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
