import { expect, test } from 'vitest';
import { checkMayBePack } from './pack-file.ts';

const check = (bytes) => checkMayBePack(new File([bytes], 'cat'));

test.each([
  ['a JPEG', Buffer.from('ffd8ffe17b0045786966', 'hex')],
  ['a PNG', Buffer.from('89504e470d0a1a0a', 'hex')],
  ['a class list', 'Ada,Ben'],
])('%s is not a pack file', (_, bytes) => expect(check(bytes)).rejects.toThrow('cat is not a pack file.'));

test.each(['utf8', 'utf16le'])('a pack in %s is read on', (encoding) =>
  expect(check(Buffer.from('\ufeff\n{"name": "Zoë"}', encoding))).resolves.toBeUndefined(),
);
