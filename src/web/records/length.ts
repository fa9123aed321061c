import { Refusal } from '#base';
import { message } from './messages/index.ts';

/** Five times what a table usually allows. A replay keeps the state after each, so many more would stall a phone. */
export const MOST_EVENTS = 100_000;

/** Refuses a record from a file or a link before any of it is played. Answers it, still unchecked otherwise. */
export function withinLength(record: unknown): unknown {
  const { events } = (record ?? {}) as { events?: unknown };
  if (Array.isArray(events) && events.length > MOST_EVENTS)
    throw new Refusal('too-large', message('tooLong', { events: MOST_EVENTS }));
  return record;
}
