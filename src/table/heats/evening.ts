/** The host's plan for the evening. */

import { isSame, within } from '#base';
import { findGame, parseOptions } from '#engine';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { checkPace, choiceOf, chooseGame, configure } from '../people/index.ts';
import { heatsOf, isEveningOver, isPlaying, type Planned, playlistByIds } from '../state/index.ts';

export const LONGEST_PLAYLIST = 20;

interface Plan {
  /** What is left to start. `[]` ends the evening, and `null` leaves it open. */
  readonly games: readonly Planned<string>[] | null;
  /** Points start again from nothing, with the heat that is being played or else the next. */
  readonly fresh?: boolean;
}

export function plan(step: Step, { games, fresh }: Plan): void {
  const { table, config } = step;
  const playlist = games?.map((planned, index) =>
    within(message('playlist.game', { number: index + 1 }), () => {
      const game = findGame(config.games, planned.game);
      checkPace(table, game);
      parseOptions(game, planned.options ?? {});
      return { ...planned, game: game.id };
    }),
  );
  const heats = heatsOf(table).length;
  const after = fresh ? heats - Number(isPlaying(table)) : table.evening.after;
  const first = playlist?.[0];
  if (playlist?.length === 0 && heats > after) {
    const unplayed = table.evening.unplayed ?? playlistByIds(table.evening) ?? [];
    step.add({ type: 'evening', after, playlist, unplayed });
    return;
  }
  // An evening in which nothing was played has no result to end on, and is left open.
  step.add({ type: 'evening', after, playlist: first ? playlist : null });
  if (!first) return;
  // Nobody sits an evening out.
  if (!table.evening.playlist?.length) configure(step, { split: true });
  const isNewFirst = !isSame(first, playlistByIds(table.evening)?.[0]);
  if (isNewFirst && table.heat.length === 0) chooseGame(step, first.game, first.options);
}

/** The lobby's game takes the place of the playlist's next. */
export function choose(step: Step, id: string, options?: unknown): void {
  chooseGame(step, id, options);
  const { evening, game } = step.table;
  const playlist = playlistByIds(evening);
  if (!playlist?.length) return;
  const chosen = { game: game.id, options: choiceOf(step.table).options };
  step.add({ type: 'evening', after: evening.after, playlist: [chosen, ...playlist.slice(1)] });
}

/** As a heat starts. One that follows the podium begins a new evening. */
export function moveEveningOn(step: Step): void {
  const { table } = step;
  const playlist = playlistByIds(table.evening);
  if (isEveningOver(table)) step.add({ type: 'evening', after: heatsOf(table).length, playlist: null });
  else if (playlist) step.add({ type: 'evening', after: table.evening.after, playlist: playlist.slice(1) });
}
