import type { Room } from '../../../ui/room.ts';
import { borrowedBlueprint } from '../game.ts';

export const room: Room = {
  game: borrowedBlueprint,
  theme: '',
  Play: () => null,
  Stage: () => null,
  Finale: () => null,
  Rules: () => null,
  heading: () => '',
  narrate: () => [],
};
