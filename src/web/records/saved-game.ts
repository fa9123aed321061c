import { type Replay, sidesOf } from '#engine';
import type { Room } from '#ui';
import { SAVE_FORMAT, type SavedGame } from '../device/index.ts';

export interface OpenedRecord extends Replay {
  readonly room: Room;
}

type Ending = Pick<SavedGame, 'record' | 'result' | 'sides'>;

/** What a record does not tell: this device's part in the game. */
type Part = Pick<SavedGame, 'id' | 'at' | 'seat' | 'bots' | 'isPractice' | 'mistakes'>;

export function toSavedGame(room: Room, ending: Ending, part: Part): SavedGame {
  const { record, result } = ending;
  const sharedScore = result.over ? (room.sharedScore?.(record, result) ?? null) : null;
  const stakes = sharedScore !== null && room.stakes?.(record);
  return { format: SAVE_FORMAT, ...part, ...ending, sharedScore, ...(stakes && { stakes }) };
}

export function fromRecord({ room, game, record, states }: OpenedRecord, part: Part): SavedGame {
  const end = states.at(-1);
  return toSavedGame(room, { record, result: game.result(end), sides: sidesOf(game, end) }, part);
}
