/**
 * A round of Blueprints. Two dice come out as "in demand", each player is dealt a secret card, and the pool is drawn.
 * Once for each die of a building, a player takes a pool die and builds with it, or sets one aside if none fits. With two
 * players the mover also discards one. The pool is refilled after every turn but the last, and then all is revealed.
 */

import { at, Refusal, range, replaced, tabulate } from '#base';
import type { Seat } from '#engine';
import { message } from '../messages/index.ts';
import { type Reveal, revealRound } from './awards.ts';
import { checkFits, EMPTY_BUILDING, legalSpaces, type Site, withDie } from './building.ts';
import { type Position, spaceAt } from './card.ts';
import { type Die, diceIn, MATERIALS, type Material, type Pool, slotOf } from './dice.ts';
import type { Event, EventOf } from './events.ts';
import { dieTerm, termFor } from './names.ts';
import { checkPlayable, checkSize, DICE_IN_DEMAND, type Options, poolSize } from './options.ts';

/** A die that left the pool, in the open. */
export interface Take {
  readonly seat: Seat;
  readonly die: Die;
  readonly use: 'built' | 'set-aside' | 'discarded';
}

export interface Round {
  readonly starter: Seat | null;
  readonly bag: Readonly<Record<Material, number>>;
  readonly demand: readonly Material[];
  readonly sites: readonly Site[];
  readonly pool: Pool;
  readonly takes: readonly Take[];
  /** Turns finished. */
  readonly turn: number;
  readonly owesDiscard: boolean;
}

export interface State {
  readonly players: number;
  readonly options: Options;
  /** The round in play or, once the game is over, the last. */
  readonly round: Round;
  readonly reveals: readonly Reveal[];
}

export type Step = Event['type'] | 'over';

export function start(players: number, options: Options): State {
  checkPlayable(options, players);
  return { players, options, round: freshRound(null, players, options), reveals: [] };
}

function freshRound(starter: Seat | null, players: number, options: Options): Round {
  const bag = tabulate(MATERIALS, (material) => at(options.bag, MATERIALS.indexOf(material)));
  const pool = range(poolSize(options, players)).map(() => null);
  return { starter, bag, demand: [], sites: [], pool, takes: [], turn: 0, owesDiscard: false };
}

/** The type of event that is due. */
export function stepOf({ players, options, round, reveals }: State): Step {
  if (reveals.length === options.rounds) return 'over';
  if (round.starter === null) return 'first';
  if (round.demand.length < DICE_IN_DEMAND) return 'demand';
  if (round.sites.length < players) return 'deal';
  if (round.owesDiscard) return 'discard';
  return round.pool.includes(null) && diceInBag(round) > 0 ? 'draw' : 'build';
}

function diceInBag({ bag }: Round): number {
  return bag.glass + bag.wood + bag.stone + bag.recycled;
}

export function moverOf({ players, round }: State): Seat {
  return ((round.starter ?? 0) + round.turn) % players;
}

export function apply(state: State, event: Event): State {
  const step = stepOf(state);
  if (event.type !== step) throw new Refusal('not-now', message(`due.${step}`));
  if (event.by !== 'chance' && event.by !== moverOf(state)) {
    throw new Refusal('out-of-turn', message('refusal.outOfTurn', { mover: moverOf(state), seat: event.by }));
  }
  const { players, options, reveals } = state;
  const round = copyOf(state.round);
  advance(round, event, state);
  return round.turn < players * options.buildingSize ? { players, options, round, reveals } : finishRound(state, round);
}

/** The round after an event, while `apply` fills it in. Its parts are shared with the last, so each is replaced whole. */
type NextRound = { -readonly [Key in keyof Round]: Round[Key] };

/** Written out, because spreads here and in `fromBag` add a fifth to the time of a game between quick bots. */
function copyOf({ starter, bag, demand, sites, pool, takes, turn, owesDiscard }: Round): NextRound {
  return { starter, bag, demand, sites, pool, takes, turn, owesDiscard };
}

function advance(round: NextRound, event: Event, { players, options }: State): void {
  switch (event.type) {
    case 'first':
      if (event.seat >= players) throw new Refusal('no-such-seat', message('refusal.noSuchSeat', { seat: event.seat }));
      round.starter = event.seat;
      break;
    case 'demand':
      if (round.demand.includes(event.material)) {
        throw new Refusal('same-demand', message('refusal.sameDemand', { material: termFor(event.material) }));
      }
      round.bag = fromBag(round, event.material);
      round.demand = [...round.demand, event.material];
      break;
    case 'deal':
      if (event.seat !== round.sites.length) {
        throw new Refusal(
          'out-of-turn',
          message('refusal.dealOutOfTurn', { due: round.sites.length, seat: event.seat }),
        );
      }
      checkSize(event.card, options);
      round.sites = [...round.sites, { card: event.card, building: EMPTY_BUILDING }];
      break;
    case 'draw':
      round.bag = fromBag(round, event.material);
      round.pool = replaced(round.pool, round.pool.indexOf(null), { material: event.material, value: event.value });
      break;
    case 'build': {
      const offered = round.pool;
      const die = take(round, event, event.space ? 'built' : 'set-aside');
      round.sites = replaced(round.sites, event.by, extend(at(round.sites, event.by), die, event.space, offered));
      round.owesDiscard = players === 2 && round.turn < players * options.buildingSize - 1;
      if (!round.owesDiscard) round.turn++;
      break;
    }
    case 'discard':
      take(round, event, 'discarded');
      round.owesDiscard = false;
      round.turn++;
  }
}

function fromBag({ bag }: Round, material: Material): Round['bag'] {
  if (bag[material] === 0)
    throw new Refusal('not-in-bag', message('refusal.notInBag', { material: termFor(material) }));
  const rest = { glass: bag.glass, wood: bag.wood, stone: bag.stone, recycled: bag.recycled };
  rest[material]--;
  return rest;
}

function take(round: NextRound, event: EventOf<'build' | 'discard'>, use: Take['use']): Die {
  const slot = slotOf(round.pool, event);
  const die = round.pool[slot];
  if (!die) throw new Refusal('not-in-pool', message('refusal.notInPool', { die: dieTerm(event) }));
  round.pool = replaced(round.pool, slot, null);
  round.takes = [...round.takes, { seat: event.by, die, use }];
  return die;
}

function extend(site: Site, die: Die, space: Position | null, pool: Pool): Site {
  if (space === null) {
    if (diceIn(pool).every((offered) => legalSpaces(site, offered).length === 0)) return site;
    throw new Refusal('must-build', message('refusal.mustBuild'));
  }
  checkFits(site, spaceAt(space), die);
  return { card: site.card, building: withDie(site.building, spaceAt(space), die) };
}

/** Whoever ranks last on building points starts the next round. */
function finishRound(state: State, round: Round): State {
  const reveal = revealRound(round.sites, round.demand, round.starter ?? 0, state.options);
  const reveals = [...state.reveals, reveal];
  if (reveals.length === state.options.rounds) return { ...state, round, reveals };
  const starter = at(reveal.ranking, state.players - 1);
  return { ...state, round: freshRound(starter, state.players, state.options), reveals };
}
