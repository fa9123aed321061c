/** Where people sit, at a table of one match or of many. */
import type { Seat } from '#engine';
import type { TableView } from '#table';

/** The match that somebody has a seat in, while there is a heat. */
export function matchOf({ status, matches }: TableView, id: number): TableView['matches'][number] | undefined {
  return status === 'lobby' ? undefined : matches.find(({ people }) => people.includes(id));
}

/** Their seat in their own match, which gives them their colour. */
export function seatOf({ status, matches, nextMatches }: TableView, id: number): Seat | undefined {
  const heat = status === 'lobby' ? nextMatches : matches.map(({ people }) => people);
  return heat.find((ids) => ids.includes(id))?.indexOf(id);
}
