/**
 * Borderlords. After a roll-off, a die names each tribe's favoured resource. In each round 2d6 cubes of every resource
 * go to the mat; all place their meeples at once, in secret; the meeples divide the cubes; and all put every cube that
 * they gathered into closed tribute boxes, which are opened only at the end. Options change the numbers, clear
 * the mat after each gathering, or show the boxes after each round.
 */

import { at, Refusal, range, replaced, series, sum } from '#base';
import type { Seat } from '#engine';
import { message } from '../messages/index.ts';
import type { Event, EventOf } from './events.ts';
import { type Gathering, gather } from './gathering.ts';
import { quantity, termFor } from './names.ts';
import type { Options } from './options.ts';
import {
  type Boxes,
  type Counts,
  change,
  EMPTY_BOXES,
  type Gifts,
  isNone,
  NONE,
  ofEach,
  plus,
  RESOURCES,
  type Resource,
  TRIBES,
  total,
} from './pieces.ts';
import { type RollOff, startRollOff, withRoll } from './roll-off.ts';
import type { Favours } from './scoring.ts';
import { leftInHand, withGifts } from './tribute.ts';

/** One resource's supply roll. A short supply gives fewer cubes than the dice show. */
export interface Delivery {
  readonly resource: Resource;
  readonly dice: readonly number[];
  readonly cubes: number;
}

export interface State {
  readonly players: number;
  readonly options: Options;
  readonly rollOff: RollOff;
  readonly favours: Favours;
  /** Rounds finished. */
  readonly round: number;
  readonly supply: Counts;
  readonly mat: Counts;
  /** This round's. */
  readonly deliveries: readonly Delivery[];
  /** This round's, by seat: `null` until it is made. */
  readonly placements: readonly (Counts | null)[];
  /** By seat: the cubes that it has yet to give, or `null` when it owes no tribute. */
  readonly hands: readonly (Counts | null)[];
  readonly boxes: readonly Boxes[];
  /** The boxes as they stood when the last round ended. */
  readonly pastBoxes: readonly Boxes[];
  readonly gatherings: readonly Gathering[];
}

export type Step = Event['type'] | 'over';

export function start(players: number, options: Options): State {
  const seats = range(players);
  return {
    players,
    options,
    rollOff: startRollOff(players),
    favours: [],
    round: 0,
    supply: ofEach(options.supply),
    mat: NONE,
    deliveries: [],
    placements: seats.map(() => null),
    hands: seats.map(() => null),
    boxes: seats.map(() => EMPTY_BOXES),
    pastBoxes: seats.map(() => EMPTY_BOXES),
    gatherings: [],
  };
}

/** The type of event that is due. */
export function stepOf(state: State): Step {
  if (state.round === state.options.rounds) return 'over';
  if (state.rollOff.winner === null) return 'roll-off';
  if (state.favours.length < state.options.tribes) return 'favour';
  if (state.deliveries.length < RESOURCES.length) return 'supply';
  return state.gatherings.length === state.round ? 'place' : 'tribute';
}

/** The seats that have yet to place, or to pay tribute. */
export function awaited(state: State): Seat[] {
  const isPlacing = stepOf(state) === 'place';
  return range(state.players).filter((seat) => (isPlacing ? !state.placements[seat] : state.hands[seat]));
}

export function apply(state: State, event: Event): State {
  const step = stepOf(state);
  if (event.type !== step) throw new Refusal('not-now', message(`due.${step}`));
  if (event.by !== 'chance' && event.by >= state.players) {
    throw new Refusal('no-such-seat', message('refusal.noSuchSeat', { seat: event.by }));
  }
  switch (event.type) {
    case 'roll-off':
      checkOrder(event.seat, at(state.rollOff.due, 0));
      return changed(state, { rollOff: withRoll(state.rollOff, { seat: event.seat, dice: event.dice }) });
    case 'favour':
      checkOrder(event.tribe, at(TRIBES, state.favours.length));
      return changed(state, {
        favours: [...state.favours, event.resource],
        supply: change(state.supply, event.resource, -1),
      });
    case 'supply':
      return deliver(state, event);
    case 'place':
      return place(state, event);
    case 'tribute':
      return payTribute(state, event);
  }
}

/** Tribes and resources are named as the record spells them. */
function checkOrder(rolledFor: Seat | string, due: Seat | string): void {
  if (rolledFor === due) return;
  throw new Refusal(
    'out-of-turn',
    message(typeof due === 'number' ? 'refusal.seatOutOfTurn' : 'refusal.outOfTurn', { due, rolledFor }),
  );
}

/** Spelt out, because `{ ...state, ...changes }` took a quarter of a simulated game's time. */
function changed(state: State, changes: Partial<Omit<State, 'players' | 'options'>>): State {
  return {
    players: state.players,
    options: state.options,
    rollOff: changes.rollOff ?? state.rollOff,
    favours: changes.favours ?? state.favours,
    round: changes.round ?? state.round,
    supply: changes.supply ?? state.supply,
    mat: changes.mat ?? state.mat,
    deliveries: changes.deliveries ?? state.deliveries,
    placements: changes.placements ?? state.placements,
    hands: changes.hands ?? state.hands,
    boxes: changes.boxes ?? state.boxes,
    pastBoxes: changes.pastBoxes ?? state.pastBoxes,
    gatherings: changes.gatherings ?? state.gatherings,
  };
}

function deliver(state: State, { resource, dice }: EventOf<'supply'>): State {
  checkOrder(resource, at(RESOURCES, state.deliveries.length));
  const due = state.options.supplyDice;
  if (dice.length !== due) throw new Refusal('malformed', message('refusal.wrongDice', { due, rolled: dice.length }));
  const cubes = Math.min(sum(dice), state.supply[resource]);
  return changed(state, {
    supply: change(state.supply, resource, -cubes),
    mat: change(state.mat, resource, cubes),
    deliveries: [...state.deliveries, { resource, dice, cubes }],
  });
}

function place(state: State, { by: seat, meeples }: EventOf<'place'>): State {
  if (state.placements[seat]) throw new Refusal('repeated', message('refusal.placedAlready', { seat }));
  if (total(meeples) > state.options.meeples) {
    throw new Refusal(
      'too-many-meeples',
      message('refusal.tooManyMeeples', { own: state.options.meeples, placed: total(meeples) }),
    );
  }
  const placements = replaced(state.placements, seat, plus(NONE, meeples));
  if (!placements.every((placement) => placement !== null)) return changed(state, { placements });
  const gathering = gather(state.mat, placements);
  return changed(state, {
    placements,
    ...afterGathering(state, gathering),
    hands: gathering.gathered,
    gatherings: [...state.gatherings, gathering],
  });
}

/** What nobody gathered stays on the mat, or goes back to the supply. */
export function afterGathering({ options, supply }: Pick<State, 'options' | 'supply'>, { left }: Gathering) {
  return options.leftoversStay ? { mat: left, supply } : { mat: NONE, supply: plus(supply, left) };
}

function payTribute(state: State, { by: seat, gifts }: EventOf<'tribute'>): State {
  const hand = state.hands[seat];
  if (!hand) throw new Refusal('repeated', message('refusal.paidAlready', { seat }));
  checkTribes(state.options, gifts);
  checkWholeHand(hand, gifts);
  const hands = replaced(state.hands, seat, null);
  const boxes = replaced(state.boxes, seat, withGifts(at(state.boxes, seat), gifts));
  if (hands.some((owed) => owed !== null)) return changed(state, { hands, boxes });
  const placements = hands.map(() => null);
  return changed(state, { hands, boxes, pastBoxes: boxes, round: state.round + 1, deliveries: [], placements });
}

function checkTribes({ tribes }: Options, gifts: Gifts): void {
  const absent = TRIBES.find((tribe, index) => index >= tribes && total(gifts[tribe] ?? {}) > 0);
  if (absent) throw new Refusal('malformed', message('refusal.noSuchTribe', { tribe: termFor(absent) }));
}

function checkWholeHand(hand: Counts, gifts: Gifts): void {
  const left = leftInHand(hand, gifts);
  if (isNone(left)) return;
  const short = RESOURCES.find((resource) => left[resource] < 0);
  if (short)
    throw new Refusal(
      'too-many-cubes',
      message('refusal.tooManyCubes', { own: quantity(short, hand[short]), given: hand[short] - left[short] }),
    );
  const kept = RESOURCES.filter((resource) => left[resource] > 0).map((resource) => quantity(resource, left[resource]));
  throw new Refusal('cubes-in-hand', message('refusal.cubesInHand', { kept: series(kept) }));
}
