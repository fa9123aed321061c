import { expect, test } from 'vitest';
import { readPack } from '#engine';
import { optionsOfPack } from '../../cards/pack.ts';
import { borrowedBlueprint } from '../../game.ts';
import { referee } from '../../language/referee/referee.ts';
import { settingOf } from '../../language/setting.ts';
import { LANGS, TONGUES } from '../../language/tongues.ts';
import { called } from '../../language/words/names.ts';
import { wordLists } from '../word-bank/words.ts';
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

test.each(RECIPES)('$id has its names and its word bank in the language of the clues', (recipe) => {
  for (const lang of LANGS.filter((other) => other !== 'en')) {
    const options = { ...optionsOfPack(withoutPictures(recipe)), lang };
    const { packNames, phrases } = TONGUES[lang].voice;
    const names = recipe.pieces.map(([name]) => packNames.get(name));
    expect(wordLists(options).map((words) => words.map(({ text }) => text))).toEqual([names, phrases]);
    const setting = settingOf(options);
    for (const [index, piece] of setting.size.pieces.entries())
      expect(called(piece, setting)).toMatch(new RegExp(`${names[index]}$`));
  }
});
