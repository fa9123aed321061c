import { expect, test } from 'vitest';
import { readPack } from '#engine';
import { optionsOfPack } from '../../cards/pack.ts';
import { borrowedBlueprint } from '../../game.ts';
import { referee } from '../../language/referee/referee.ts';
import { settingOf } from '../../language/setting.ts';
import { iconAddress } from './pictures/icons.ts';
import { RECIPES, withoutPictures } from './starters.ts';

test.each(RECIPES)('$id is a clean pack of six cards or more, and has all its icons', async (recipe) => {
  const pack = withoutPictures(recipe);
  expect(readPack(borrowedBlueprint, pack)).toEqual(pack);
  expect(new Set(pack.cards.map(({ cells }) => JSON.stringify(cells))).size).toBeGreaterThanOrEqual(6);
  for (const [, group, id] of recipe.pieces) expect(await iconAddress(group, id)).toContain('path');
});

test.each(RECIPES)('no phrase of $id leads a pupil into a slip', (recipe) => {
  const setting = { ...settingOf(optionsOfPack(withoutPictures(recipe))), strict: true };
  const [[one], [other]] = recipe.pieces;
  const clues = recipe.phrases.flatMap((phrase) => [phrase, `The ${one} is ${phrase} the ${other}`]);
  expect(clues.filter((clue) => referee(clue, setting).verdict === 'slip')).toEqual([]);
});
