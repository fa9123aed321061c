import { expect, test } from 'vitest';
import { blueprints } from '../../games/blueprints/game.ts';
import { recordName } from '../../table/log/outcome.ts';
import { levelsIn } from './opponents.ts';

test('a second try has the record’s own bots, and a stand-in for each person', () => {
  const players = [recordName({ name: 'Abacus', isHuman: false, bot: 'easy' }), 'hard', 'Ada', 'Richard'];
  expect(levelsIn(blueprints, { players })).toEqual(['easy', 'hard', 'medium', 'medium']);
});
