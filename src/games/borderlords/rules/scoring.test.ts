import { expect, test } from 'vitest';
import { borderlords } from '../game.ts';
import { counts, FAVOURS, following, place, setUp, supplies, tribute } from '../testing/notation.ts';
import { optionsSchema } from './options.ts';
import { EMPTY_BOXES } from './pieces.ts';
import { alliances } from './scoring.ts';

const ranked = { rewards: 'ranked' };

test.each([
  ['a favoured cube is worth two', {}, ['2 wheat', '3 oil'], [1, 0]],
  ['value beats favour', {}, ['2 wheat', '5 oil'], [0, 1]],
  ['a favoured cube can be worth three', { favouredValue: 3 }, ['2 wheat', '5 oil'], [1, 0]],
  ['more favoured cubes break a tie', {}, ['1 wheat, 2 oil', '2 wheat'], [0, 1]],
  ['they break it even when worth one', { favouredValue: 1 }, ['2 oil', '2 wheat'], [0, 1]],
  ['a full tie wins nothing', {}, ['1 wheat, 1 oil', '1 wheat, 1 gold', '1 oil'], [0, 0, 0]],
  ['nobody gave', {}, ['', ''], [0, 0]],
  ['ranked, four players', ranked, ['1 oil', '4 oil', '2 oil', '3 oil'], [0, 3, 1, 2]],
  ['ranked, three players', ranked, ['1 oil', '2 oil', '3 oil'], [0, 2, 3]],
  ['ranked, two players', ranked, ['1 oil', '2 oil'], [0, 3]],
  ['a tie for first uses up two places', ranked, ['3 oil', '3 oil', '2 oil', '1 oil'], [0, 0, 1, 0]],
  ['a tie for second uses up the third', ranked, ['3 oil', '2 oil', '2 oil', '1 oil'], [3, 0, 0, 0]],
  ['a broken tie keeps both places', ranked, ['1 wheat', '2 oil', '1 oil', ''], [3, 2, 1, 0]],
  ['giving nothing takes no place', { rewards: [3, 2] }, ['1 oil', ''], [3, 0]],
])('the elk, who favour wheat: %s', (_, options, given, points) => {
  const boxes = given.map((cubes) => ({ ...EMPTY_BOXES, elk: counts(cubes) }));
  expect(alliances(boxes, FAVOURS, optionsSchema.parse(options))[0].points).toEqual(points);
});

test.each([
  ['most alliances wins', 'wolf: 2 oil; fox: 2 oil', [1, 2], [1]],
  ['a tie is a shared win', 'wolf: 4 oil', [1, 1], [0, 1]],
  ['so is a game with no alliance', 'elk: 4 oil', [0, 0], [0, 1]],
])('%s', (_, paid, scores, winners) => {
  const gathered = following(
    setUp(2, { rounds: 1 }),
    ...supplies('4 cloth, 4 oil'),
    place(0, '1 cloth'),
    place(1, '1 oil'),
  );
  const last = following(gathered, tribute(0, 'elk: 4 cloth'));
  expect(borderlords.result(last)).toMatchObject({ over: false, scores: [0, 0], winners: [] });
  expect(borderlords.result(following(last, tribute(1, paid)))).toMatchObject({ over: true, scores, winners });
});
