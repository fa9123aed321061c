import { CLASSIC_DECK } from '../cards/deck.ts';
import { borrowedBlueprint as game } from '../game.ts';
import { optionsSchema } from '../rules/options.ts';

/** A on A1, B on C1, C on B2, D on D3, E on A4 and F on C4. */
export const WINDOW_SEAT = CLASSIC_DECK[0];

export const bell = { by: 'clock', type: 'bell' };
export const deal = (card = WINDOW_SEAT) => ({ by: 'chance', type: 'deal', card });
export const say = (by, text) => ({ by, type: 'say', text });
export const slip = (team, piece) => ({ by: 'referee', type: 'slip', team, piece });
export const forfeit = (by, piece) => ({ by, type: 'forfeit', piece });
export const overrule = (index) => ({ by: 'host', type: 'overrule', slip: index });

/** "A:A1 B:C1" as a board. */
export function board(text) {
  return Object.fromEntries(
    [...text.matchAll(/(\w):(\w\d|-)/g)].map(([, piece, cell]) => [piece, cell === '-' ? null : cell]),
  );
}

export function moves(by, text) {
  return Object.entries(board(text)).map(([piece, cell]) => ({ by, type: 'move', piece, cell }));
}

export function played(state, ...events) {
  return events.flat().reduce(game.apply, state);
}

export function started(players = 4, options = {}) {
  return game.start(players, optionsSchema.parse(options));
}

/** The first round's building stage. With four players, seats 0 and 1 direct seats 2 and 3. */
export function building(players = 4, options = {}, card = WINDOW_SEAT) {
  return played(started(players, options), deal(card), bell);
}
