/**
 * One seeded game of each, written out with all that each viewer is shown, so that a leak or a changed rule is a
 * changed line. After a change that you meant, `npx vitest run playthroughs --update`, and read the diff.
 */
import { inspect, isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { findBot } from '../engine/bot.ts';
import { playGame } from '../engine/play-game.ts';
import { borrowedBlueprint } from '../games/borrowed-blueprint/game.ts';
import { games } from './games.ts';

/** As a director, gives one good clue and one that names a square, so that the referee has something to black out. */
function hasty(view, budget, random) {
  const { job, acts, card } = view.mine ?? {};
  const clues = job === 'director' ? acts.filter(({ by }) => by === view.seat).length : 0;
  if (clues === 0) return findBot(borrowedBlueprint, 'hard').play(view, budget, random);
  return clues === 1 && view.stage === 'build' ? { type: 'say', text: `F goes in ${card.cells.F}` } : null;
}

const SETUPS = {
  blueprints: { bots: ['random', 'random'], options: { rounds: 2 } },
  borderlords: { bots: ['random', 'random', 'random'], options: { rounds: 2 } },
  'borrowed-blueprint': { bots: [hasty, hasty, hasty, hasty, hasty] },
};

const WIDTH = 120;

const written = (value) =>
  inspect(value, { depth: null, breakLength: Infinity, compact: true, sorted: true, maxArrayLength: null });
const isCompound = (value) => typeof value === 'object' && value !== null;

/** A line for each part that differs. A part that fits on a line is written whole, unless less has changed. */
function changes(before, after, path) {
  if (isDeepStrictEqual(before, after)) return [];
  const whole = `${path} = ${written(after)}`;
  const hasShrunk = before?.length > after?.length;
  const old = isCompound(before) && !hasShrunk ? before : {};
  if (!isCompound(after) || (old !== before && whole.length <= WIDTH)) return [whole];
  const keys = [...new Set([...Object.keys(old), ...Object.keys(after)])];
  const parts = (Array.isArray(after) ? keys : keys.sort()).flatMap((key) =>
    changes(old[key], after[key], `${path}.${key}`),
  );
  if (parts.length > 1 && whole.length <= WIDTH) return [whole];
  return hasShrunk ? [`${path} = []`, ...parts] : parts;
}

function playthrough({ game, record, states }) {
  const viewers = [...record.players.keys(), 'audience'];
  const steps = states.flatMap((state, index) => {
    const before = states[index - 1];
    const shownTo = new Map();
    for (const viewer of viewers) {
      for (const line of changes(before && game.view(before, viewer), game.view(state, viewer), 'view'))
        shownTo.set(line, [...(shownTo.get(line) ?? []), viewer]);
    }
    const { by, type, ...rest } = record.events[index - 1] ?? {};
    const next = game.next(state);
    return [
      '',
      before ? `${index}. ${typeof by === 'number' ? `seat ${by}` : by}: ${type} ${written(rest)}` : 'The start',
      ...[...shownTo].map(([line, who]) => `  ${(who.length < viewers.length ? who.join() : 'all').padEnd(9)} ${line}`),
      ...(before && isDeepStrictEqual(game.next(before), next) ? [] : [`  next: ${written(next)}`]),
    ];
  });
  return [
    `${game.title}, for ${record.players.length}.`,
    'Under each event is what it changed in a view, and whose: a seat’s, the audience’s, or all of them.',
    ...steps,
    '',
    ...changes(undefined, game.result(states.at(-1)), 'result'),
    '',
  ].join('\n');
}

// In CI, Vitest fails where a file is missing, and writes none.
test.each(games)('$title plays as its playthrough says', async (game) => {
  const text = playthrough(playGame(game, { ...SETUPS[game.id], seed: 1 }));
  await expect(text).toMatchFileSnapshot(`playthroughs/${game.id}.txt`);
});
