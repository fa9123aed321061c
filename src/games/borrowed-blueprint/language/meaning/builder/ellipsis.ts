/** Orders that leave out what the last clue has said, or that say more than is needed. */
import { repeated } from '../corrections.ts';
import { anchoredAt, has, isLocating, locates, type Order, only, says } from '../phrases.ts';
import { solve } from '../readings.ts';
import type { Position } from '../solver.ts';

/** "Take B off the top row" needs no place, if that is where B is. */
function withoutSource(order: Order, position: Position): Order {
  const { piece, phrases } = order;
  if (!piece || !says(phrases, 'off') || has(phrases.slice(1), 'break')) return order;
  const isThere = solve({ ...order, piece }, position).some((cell) => cell === position.grid[piece]);
  return isThere ? { ...order, phrases: phrases.filter((phrase) => !isLocating(phrase)) } : order;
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

export function spelledOut(orders: readonly Order[], position: Position): Order[] {
  const whole: Order[] = [];
  for (const order of orders) whole.push(withBorrowedPlace(withoutSource(order, position), whole, position));
  return whole;
}
