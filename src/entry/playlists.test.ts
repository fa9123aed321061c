import { expect, test } from 'vitest';
import { findGame, parseOptions } from '#engine';
import { games } from './games.ts';
import { playlists } from './playlists.ts';

const optionsOf = (planned) => planned.map(({ game, options = {} }) => parseOptions(findGame(games, game), options));

test.each(playlists)('the $length playlist has nothing to say aloud for friends who are far apart', (playlist) => {
  const talk = (planned) => new Set(optionsOf(planned).flatMap((options) => options.talk ?? []));
  expect(talk(playlist.together)).toEqual(new Set(['spoken']));
  expect(talk(playlist.apart)).toEqual(new Set(['typed']));
});
