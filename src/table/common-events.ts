import type { GameEvent } from '../engine/game.ts';

const MOST_KEPT = 10_000;
/** Characters of JSON. A longer event is unlikely to happen twice. */
const LONGEST_KEPT = 100;

const byText = new Map<string, GameEvent>();

/**
 * An equal event, and the same object for every table where it happens. A game's events are most of what a table would
 * keep in memory, and the same few, such as the roll of a die, happen everywhere.
 */
export function inCommon(event: GameEvent): GameEvent {
  const text = JSON.stringify(event);
  if (text.length > LONGEST_KEPT) return event;
  const known = byText.get(text);
  if (known) return known;
  if (byText.size >= MOST_KEPT) byText.clear();
  const first: GameEvent = JSON.parse(text);
  byText.set(text, first);
  return first;
}
