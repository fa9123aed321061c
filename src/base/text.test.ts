import { expect, test } from 'vitest';
import { decodeText, parseJson } from './text.ts';

const text = '{"players":["Zoë"]}';
const utf16 = (words) => Buffer.from(words, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(text)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
  ['UTF-16', utf16(`\ufeff${text}`)],
  ['UTF-16 with no mark', utf16(text)],
  ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
  ['big-endian UTF-16 with no mark', utf16(text).swap16()],
])('%s reads as the same text', (_, bytes) => expect(decodeText(bytes)).toBe(text));

test('another encoding is refused, not misread', () => {
  expect(() => decodeText(Buffer.from(text, 'latin1'))).toThrow('Save it as UTF-8');
});

test.each([
  ['\r\n', 'It is empty.'],
  ['{\n"a": 1\n"b": 2}', 'on line 3'],
  ['{"a": 1}\n\nmore', 'on line 3'],
  ['```json\n{}\n```', 'remove the ``` marks around it on line 1'],
  ['{"a": "it\'s //,]",\n// mine\n"b": 2}', 'remove the comment on line 2'],
  ['{\n“a”: 1}', 'use straight double quotes on line 2'],
  ['{"a"：１}', 'not full-width or no-break ones on line 1'],
  ['[1,\n2,\n]', 'remove the comma after the last item on line 2'],
])('%j is refused with its cause', (bad, message) => expect(() => parseJson(bad)).toThrow(message));
