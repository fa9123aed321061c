import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { message } from './messages/index.ts';
import { Refusal } from './refusal.ts';

/** Of any file that is read whole. The longest game that a table allows comes to a few megabytes. */
const MOST_MEGABYTES = 32;

/** Call it before reading, or as the bytes come, so that a wrong file costs nothing. */
export function checkSize(bytes: number): void {
  if (bytes <= MOST_MEGABYTES * 2 ** 20) return;
  throw new Refusal('too-large', message('file.tooLarge', { megabytes: MOST_MEGABYTES }));
}

/** A file's text: UTF-8, or what its byte-order mark says. */
export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes)(bytes);
}

/** Reads a file a piece at a time, given its first three bytes or more. Pass `stream` for every piece but the last. */
export function decoderFor(start: Uint8Array): (bytes?: Uint8Array, options?: { stream: boolean }) => string {
  const decoder = new TextDecoder(getBOMEncoding(start) ?? 'utf-8', { fatal: true });
  const notText = () => new Refusal('encoding', message('file.notText', { encoding: decoder.encoding.toUpperCase() }));
  return (bytes, options) => {
    let text: string;
    try {
      text = decoder.decode(bytes, options);
    } catch {
      throw notText();
    }
    // Zero bytes are valid UTF-8, but no text has them.
    if (text.includes('\0')) throw notText();
    return text;
  };
}
