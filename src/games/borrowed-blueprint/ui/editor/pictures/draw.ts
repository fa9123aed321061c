/** Makes a pack's pictures on the device. Only pixels are copied, so a photo comes out upright, and without its camera's notes. */

import { quote, Refusal } from '#base';
import { readPicture } from '#engine';
import { message } from '../messages/index.ts';

/** The longer side, in pixels: sharp on a TV and on paper, while nine photos stay far within a pack's limit. */
export const SIDES = { piece: 320, scene: 960 };
const PHOTO_QUALITY = 0.8;

export function svgAddress(body: string, width: number, height: number): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${body}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

async function loaded(address: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  return image;
}

function redrawn(image: HTMLImageElement, side: number, type: 'image/png' | 'image/jpeg'): string {
  const scale = side / Math.max(image.width, image.height);
  const [width, height] = [Math.max(1, Math.round(image.width * scale)), Math.max(1, Math.round(image.height * scale))];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) throw new Error('The browser gave no canvas.');
  if (type === 'image/jpeg') {
    // What is see-through would turn black.
    context.fillStyle = 'white';
    context.fillRect(0, 0, width, height);
  }
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  return readPicture(canvas.toDataURL(type, PHOTO_QUALITY));
}

export async function pictureOfDrawing(address: string, side: number): Promise<string> {
  return redrawn(await loaded(address), side, 'image/png');
}

export async function pictureOfPhoto(file: File, side: number): Promise<string> {
  const address = URL.createObjectURL(file);
  try {
    const image = await loaded(address).catch(() => {
      throw new Refusal('bad-picture', message('photo.unreadable', { file: quote(file.name) }));
    });
    return redrawn(image, side, 'image/jpeg');
  } finally {
    URL.revokeObjectURL(address);
  }
}
