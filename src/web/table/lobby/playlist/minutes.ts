import { sum } from '#base';
import { findGame } from '#engine';
import type { Box } from '#ui';
import type { PlaylistGame } from '../../../shell/index.ts';

/** For each game: its how-to-play, the standings, and the slowest match. */
const MINUTES_ROUND_A_GAME = 3;
const ROUNDED_TO = 5;

/** About how long these games take, from the first Start to the podium. */
export function minutesFor(games: readonly PlaylistGame[], boxes: readonly Box[]): number {
  const minutes = sum(games.map((each) => (each.minutes ?? findGame(boxes, each.game).minutes) + MINUTES_ROUND_A_GAME));
  return Math.round(minutes / ROUNDED_TO) * ROUNDED_TO;
}
