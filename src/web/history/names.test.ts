import { expect, test } from 'vitest';
import { inLanguage } from '#base';
import { recordName } from '../../table/log/outcome.ts';
import { namesIn } from './names.ts';

test('a record’s bots are named in the reader’s language, and its people as they were', () => {
  const players = [recordName({ name: 'Abacus', isHuman: false, bot: 'hard' }), 'Ada (not a bot)', 'easy'];
  expect(namesIn({ players })).toEqual(['Abacus (Hard bot)', 'Ada (not a bot)', 'easy']);
  expect(inLanguage('es', () => namesIn({ players }))[0]).toBe('Abacus (bot · Difícil)');
});
