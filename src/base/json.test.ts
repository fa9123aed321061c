import { expect, test } from 'vitest';
import { parseJson } from './json.ts';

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
