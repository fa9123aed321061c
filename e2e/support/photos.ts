/** Photos as a phone takes them, and which way up they are shown. */
import { bytesOf, exifSegment } from '../../src/engine/pictures/testing/samples.ts';

/** EXIF orientations. A phone that is held upright keeps its picture on its side, with a note to turn it. */
export const HELD = { sideways: 1, upright: 6 };

/** A JPEG with a location. As it is stored, its left half has one colour and its right half the other. */
export async function takePhoto(page, held, halves) {
  const address = await page.evaluate((colours) => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 2000, height: 1500 });
    const context = canvas.getContext('2d');
    for (const [half, fillStyle] of colours.entries()) {
      Object.assign(context, { fillStyle }).fillRect(half * 1000, 0, 1000, 1500);
    }
    return canvas.toDataURL('image/jpeg');
  }, halves);
  const plain = bytesOf(address);
  return Buffer.concat([plain.subarray(0, 2), exifSegment(held), plain.subarray(2)]);
}

/** The colours high on the right and low on the left, which no turn of a photo of two halves leaves as they were. */
export function coloursOf({ width, height, channels, data }) {
  const colourAt = (across, down) => {
    const start = (Math.floor(down * height) * width + Math.floor(across * width)) * channels;
    const pixel = data.slice(start, start + 3);
    return ['red', 'green', 'blue'].filter((_, channel) => pixel[channel] > 128).join('+');
  };
  return { top: colourAt(0.6, 0.3), bottom: colourAt(0.4, 0.7) };
}

/** The pixels of an element, as the screen has them. */
export async function pixelsOf(shown) {
  const src = `data:image/png;base64,${(await shown.screenshot({ scale: 'css' })).toString('base64')}`;
  return shown.page().evaluate(async (address) => {
    const image = Object.assign(new Image(), { src: address });
    await image.decode();
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext('2d');
    context.drawImage(image, 0, 0);
    return { width, height, channels: 4, data: context.getImageData(0, 0, width, height).data };
  }, src);
}
