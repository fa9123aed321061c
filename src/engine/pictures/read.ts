import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import { Refusal } from '#base';
import { joined } from './bytes.ts';
import { damaged } from './checks.ts';
import { JPEG_SIGNATURE, partsOfJpeg } from './jpeg.ts';
import { message } from './messages/index.ts';
import { PNG_SIGNATURE, partsOfPng } from './png.ts';

/** Neither can hold a script or a link, and paper takes both. */
const FORMATS = [
  { type: 'image/png', signature: PNG_SIGNATURE, partsOf: partsOfPng },
  { type: 'image/jpeg', signature: JPEG_SIGNATURE, partsOf: partsOfJpeg },
];

const ADDRESS = /^data:image\/(?:png|jpe?g);base64,/i;

/** A `data:` address, with only the parts that draw the picture. Its bytes decide its format, and not its label. */
export function readPicture(input: unknown): string {
  const address = typeof input === 'string' ? input.replace(/\s+/g, '') : '';
  const foreign = () => new Refusal('bad-picture', message('foreign'));
  if (!ADDRESS.test(address)) throw foreign();
  try {
    const bytes = fromBase64(address.replace(ADDRESS, ''));
    const format = FORMATS.find(({ signature }) => signature.every((byte, index) => bytes[index] === byte));
    if (!format) throw foreign();
    return `data:${format.type};base64,${toBase64(joined(format.partsOf(bytes)))}`;
  } catch (error) {
    // Base 64 that is none, a read past the end, or pixels that don't inflate.
    throw error instanceof Refusal ? error : damaged();
  }
}

/** Named pictures from outside. Whatever is no picture is left out, since a game can be shown without it. */
export function readArt(input: unknown): Record<string, string> {
  const pictures = Object.entries(input ?? {}).flatMap(([name, given]) => {
    try {
      return [[name, readPicture(given)]];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(pictures);
}
