/** What is asked of a picture in either format. */

import { Refusal } from '#base';
import { viewOf } from './bytes.ts';
import { message } from './messages/index.ts';

/** In pixels. A few bytes can claim any size, and whoever draws them must find the memory. */
const LONGEST_SIDE = 1280;

const LITTLE_ENDIAN = 0x4949;
const ORIENTATION = 0x0112;
const ENTRY_BYTES = 12;

export function damaged(): Refusal {
  return new Refusal('bad-picture', message('damaged'));
}

export function checkSides(width: number, height: number): void {
  if (width === 0 || height === 0) throw damaged();
  if (Math.max(width, height) <= LONGEST_SIDE) return;
  throw new Refusal('bad-picture', message('large', { width, height, most: LONGEST_SIDE }));
}

/** EXIF is dropped, so a picture that it turns or mirrors would come out wrong. Of its orientations, 2 to 8 do. */
export function checkUpright(exif: Uint8Array): void {
  const view = viewOf(exif);
  const isLittle = view.getUint16(0) === LITTLE_ENDIAN;
  const directory = view.getUint32(4, isLittle);
  for (let index = 0; index < view.getUint16(directory, isLittle); index++) {
    const entry = directory + 2 + index * ENTRY_BYTES;
    const isOrientation = view.getUint16(entry, isLittle) === ORIENTATION;
    if (isOrientation && view.getUint16(entry + 8, isLittle) > 1) throw new Refusal('bad-picture', message('turned'));
  }
}
