import { at } from '#base';
import { type EveningStanding, eveningStandings, type Honour, honoursOf } from '../heats/index.ts';
import { heatsOf, isEveningOver, type Planned, playlistByIds, type TableState } from '../state/index.ts';

export interface EveningView {
  /** Those that have started, oldest first: each one's game, and its matches' numbers. */
  readonly heats: readonly { readonly game: string; readonly matches: readonly number[] }[];
  /** What is left to start, the lobby's game included. `null` where the host has planned nothing. */
  readonly playlist: readonly Planned<string>[] | null;
  readonly isOver: boolean;
  /** What was left, if the host ended it early. */
  readonly unplayed: readonly Planned<string>[];
  readonly standings: readonly EveningStanding[];
  /** Empty until it is over. */
  readonly honours: readonly Honour[];
}

export function eveningView(table: TableState): EveningView {
  const heats = heatsOf(table).slice(table.evening.after);
  const isOver = isEveningOver(table);
  return {
    heats: heats.map((heat) => ({ game: at(heat, 0).game.id, matches: heat.map(({ number }) => number) })),
    playlist: playlistByIds(table.evening),
    isOver,
    unplayed: table.evening.unplayed ?? [],
    standings: eveningStandings(table),
    honours: isOver ? honoursOf(table, heats.flat()) : [],
  };
}
