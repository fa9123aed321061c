/** An evening's superlatives. */

import { at, highest } from '#base';
import type { Seat } from '#engine';
import type { Match, TableState } from '../state/index.ts';

/** Shared by more than this, a feat singles nobody out. */
const MOST_HOLDERS = 3;

/** The evening's best at one of a game's `feats`. */
export interface Honour {
  readonly game: string;
  readonly feat: string;
  readonly value: number;
  readonly holders: readonly { readonly person: number; readonly name: string; readonly match: number }[];
}

/** A seat's points go to whoever played most of it, but a feat is claimed only for one who played all of it. */
function soleHolder({ seats, seatings }: Pick<Match, 'seats' | 'seatings'>, seat: Seat): number | undefined {
  const { id } = at(seats, seat);
  const own = seatings.filter((seating) => seating.seat === seat);
  return own.every(({ player }) => player.id === id && player.bot === null) ? id : undefined;
}

/** A bot holds nothing, but where it did best, nobody else did. */
export function honoursOf({ people }: TableState, matches: readonly Match[]): Honour[] {
  const playedOut = matches.flatMap(({ outcome, ...match }) => (outcome?.result.over ? { ...match, ...outcome } : []));
  return [...new Set(playedOut.map(({ game }) => game))].flatMap((game) =>
    (game.feats ?? []).flatMap((feat) => {
      const showings = playedOut
        .filter((match) => match.game === game)
        .flatMap((match) => feat.read(match.state).map((showing) => ({ ...showing, match })));
      const best = highest(showings, ({ value }) => (feat.best === 'most' ? value : -value));
      const holders = best
        .flatMap(({ seats, match }) =>
          seats.flatMap((seat) => {
            const person = people.find(({ id }) => id === soleHolder(match, seat));
            return person ? { person: person.id, name: person.name, match: match.number } : [];
          }),
        )
        .filter(({ person }, index, all) => all.findIndex((other) => other.person === person) === index);
      if (holders.length === 0 || holders.length > MOST_HOLDERS) return [];
      return { game: game.id, feat: feat.id, value: at(best, 0).value, holders };
    }),
  );
}
