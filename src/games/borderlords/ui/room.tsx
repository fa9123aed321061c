import type { Room } from '../../../ui/room.ts';
import { borderlords } from '../game.ts';

export const room: Room = {
  game: borderlords,
  theme: '',
  Play: () => null,
  Stage: () => null,
  Finale: () => null,
  Rules: () => null,
  heading: () => '',
  narrate: () => [],
};
