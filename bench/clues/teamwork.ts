/** The director bot describes cards to a builder through the game itself, with the strict referee reading every word. */

import { at, range } from '../../src/base/lists.ts';
import type { Bot } from '../../src/engine/bot.ts';
import { playOut } from '../../src/engine/playout.ts';
import { BOTS } from '../../src/games/borrowed-blueprint/bots/levels.ts';
import { LETTERS, piecesOf, SIZES } from '../../src/games/borrowed-blueprint/cards/grid.ts';
import { borrowedBlueprint } from '../../src/games/borrowed-blueprint/game.ts';
import type { Lang } from '../../src/games/borrowed-blueprint/language/tongues.ts';
import { actsOf } from '../../src/games/borrowed-blueprint/rules/bench.ts';
import type { Move } from '../../src/games/borrowed-blueprint/rules/events.ts';
import { optionsSchema } from '../../src/games/borrowed-blueprint/rules/options.ts';
import { markRound, type Round } from '../../src/games/borrowed-blueprint/rules/round.ts';
import type { State } from '../../src/games/borrowed-blueprint/rules/rules.ts';
import type { View } from '../../src/games/borrowed-blueprint/rules/view.ts';
import type { Builder } from './score.ts';

type Player = Bot<View, Move>;

/** The same director, with another builder that acts on each message as it comes. */
export function buildingWith(builder: Builder, director: Player): Player {
  return (view, budget, random) => {
    if (view.stage !== 'build' || view.mine?.job !== 'builder') return director(view, budget, random);
    const { grid, acts } = view.mine;
    const last = acts.at(-1);
    if (last?.type !== 'say') return null;
    const { columns, rows, names, lang } = view.options;
    const { board } = builder({
      columns,
      rows,
      names,
      lang,
      board: Object.fromEntries(Object.entries(grid).filter(([, cell]) => cell)),
      text: last.text,
    });
    const piece = piecesOf(grid).find((one) => (board[one] ?? null) !== grid[one]);
    return piece ? { type: 'move', piece, cell: board[piece] ?? null } : null;
  };
}

function game(bot: Player, seed: string, options: object): readonly Round[] {
  const settled = optionsSchema.parse({ talk: 'typed', referee: 'strict', ...options });
  const { state } = playOut(borrowedBlueprint, { options: settled, bots: [bot, bot] as Bot[], seed });
  return (state as State).rounds;
}

/** Every piece right, with nothing blacked out. */
function isFlawless(round: Round): boolean {
  const isClean = actsOf(at(round.benches, 0)).every((act) => act.type !== 'say' || !act.hidden);
  return isClean && at(markRound(round), 0).points === piecesOf(round.card.cells).length;
}

/** Each level plays all twelve cards. */
export function classicRounds(cast: (bot: Player) => Player, lang: Lang): boolean[] {
  return BOTS.flatMap(({ level, play }) => {
    const first = game(cast(play), level, { lang });
    return [...first, ...game(cast(play), level, { lang, skip: first.map(({ card }) => card.name) })].map(isFlawless);
  });
}

/** The levels take turns, a game each. */
export function freshRounds(cast: (bot: Player) => Player, cards: number, lang: Lang): boolean[] {
  const rounds: boolean[] = [];
  for (let index = 0; rounds.length < cards; index++) {
    rounds.push(
      ...game(cast(at(BOTS, index % BOTS.length).play), `fresh ${index}`, { lang, deck: 'fresh' }).map(isFlawless),
    );
  }
  return rounds.slice(0, cards);
}

const NAMES = ['cat', 'orange', 'left shoe', 'right shoe', 'top hat', 'box', 'grapes', '猫'];

/** Each level plays a game on each grid, with eight pieces that have awkward names. */
export function namedRounds(cast: (bot: Player) => Player, lang: Lang): boolean[] {
  const sides = range(SIZES.side.max + 1).slice(SIZES.side.min);
  const names = Object.fromEntries(LETTERS.map((piece, index) => [piece, at(NAMES, index)]));
  const games = sides.flatMap((columns) =>
    sides.map((rows) => ({ lang, deck: 'fresh', columns, rows, pieces: LETTERS.length, names })),
  );
  return games.flatMap((options, index) =>
    BOTS.flatMap(({ level, play }) => game(cast(play), `${level} ${index}`, options).map(isFlawless)),
  );
}
