/** Orders that leave out what the last clue has said, or that say more than is needed. */
import { repeated } from '../corrections.ts';
import {
  anchoredAt,
  has,
  isBareWay,
  isLocating,
  isRelative,
  landmarksIn,
  locates,
  type Order,
  only,
  says,
} from '../phrases.ts';
import { solve } from '../readings.ts';
import type { Position } from '../solver.ts';
import type { Knowledge } from './knowledge.ts';

/** "Take B off the top row" needs no place, if that is where B is. */
function withoutSource(order: Order, position: Position): Order {
  const { piece, phrases } = order;
  if (!piece || !says(phrases, 'off') || has(phrases.slice(1), 'break')) return order;
  const isThere = solve({ ...order, piece }, position).some((cell) => cell === position.grid[piece]);
  return isThere ? { ...order, phrases: phrases.filter((phrase) => !isLocating(phrase)) } : order;
}

/** Nor does "move A from the top left corner to the bottom left" measure from anywhere. */
function withoutStart(order: Order, { grid }: Position): Order {
  const { piece, phrases } = order;
  const own = piece && grid[piece];
  if (!own || phrases.some(isRelative)) return order;
  const rest = phrases.filter(
    (phrase) => phrase.kind !== 'anchor' || !(Array.isArray(phrase.anchor) && phrase.anchor.includes(own)),
  );
  return has(rest, 'side', 'region') ? { ...order, phrases: rest } : order;
}

/** After "take A off", "put C there" is where A was. */
function withVacatedPlace(order: Order, { grid, recent: [last], lastMoves }: Knowledge): Order {
  const { phrases } = order;
  const isVacated = last && order.piece && !grid[order.piece] && !grid[last] && lastMoves[last]?.from;
  if (!isVacated || !says(phrases, 'there') || locates(phrases) || has(phrases, 'signal')) return order;
  return { ...order, phrases: [...phrases, { kind: 'relation', relation: 'former' }, anchoredAt(last)] };
}

/** "B too" repeats the last clue, and "under A is B and then C" carries it on. */
function withBorrowedPlace(order: Order, orders: readonly Order[], { lastMoves }: Position): Order {
  const { phrases, previous } = order;
  if (!previous) return order;
  const spoken = orders.find(({ piece }) => piece === previous)?.phrases;
  if (says(phrases, 'likewise'))
    return { ...order, phrases: repeated(spoken ?? lastMoves[previous]?.clue ?? [], phrases) };
  const [step, ...others] = only('step', spoken ?? []);
  const isBare = order.isNamed && says(phrases, 'more') && !locates(phrases) && !has(phrases, 'signal');
  if (!isBare || !spoken || !has(spoken, 'anchor') || !step || (step.count ?? 1) > 1 || others.length > 0) return order;
  return { ...order, phrases: [{ ...step, count: 1 }, anchoredAt(previous)] };
}

/** "B left of A, and C on the right" turns the last clue round. */
function withMirroredPlace(order: Order, orders: readonly Order[], { grid, recent, lastMoves }: Knowledge): Order {
  const [way, ...others] = order.phrases.filter(isLocating);
  if (!order.piece || !order.isNamed || grid[order.piece] || !way || others.length > 0 || !isBareWay(way)) return order;
  const follows = order.phrases.some((phrase) => phrase.kind === 'break' && phrase.mark === 'and');
  const model = orders.at(-1)?.phrases ?? (follows && recent[0] ? lastMoves[recent[0]]?.clue : null) ?? [];
  const [old, ...more] = model.filter(({ kind }) => kind === 'step' || kind === 'side');
  if (!old || !isBareWay(old) || more.length > 0 || old.axis !== way.axis || old.sign !== -way.sign) return order;
  if (landmarksIn(model).length !== 1 || landmarksIn(model).includes(order.piece)) return order;
  return { ...order, phrases: model.map((phrase) => (phrase === old ? { ...old, sign: way.sign } : phrase)) };
}

export function spelledOut(orders: readonly Order[], known: Knowledge): Order[] {
  const whole: Order[] = [];
  for (const order of orders) {
    const own = withVacatedPlace(withoutStart(withoutSource(order, known), known), known);
    whole.push(withMirroredPlace(withBorrowedPlace(own, whole, known), whole, known));
  }
  return whole;
}
