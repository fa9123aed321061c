import { expect, test } from 'vitest';
import { decoderFor, decodeText } from './text.ts';

const text = '{"players":["Zoë \ufffd"]}';
const utf16 = (words) => Buffer.from(words, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16', utf16(`\ufeff${text}`)],
  ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
])('%s reads as the same text, whole or a byte at a time', (_, bytes) => {
  expect(decodeText(bytes)).toBe(text);
  const decode = decoderFor(bytes.subarray(0, 3));
  expect([...bytes].map((byte) => decode(Uint8Array.of(byte), { stream: true })).join('') + decode()).toBe(text);
});

test.each([
  ['Windows-1252', Buffer.from('["Zoë"]', 'latin1')],
  ['UTF-16 with no mark', utf16('["Zoë"]')],
  ['UTF-16 with no mark or accent', utf16('["Ada"]')],
  ['big-endian UTF-16 with no mark', utf16('["Ada"]').swap16()],
])('%s is refused, not misread', (_, bytes) => {
  expect(() => decodeText(bytes)).toThrow('This is not UTF-8 text. Save it as UTF-8.');
});
