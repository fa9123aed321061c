import type { Room } from '../../../ui/room.ts';
import { blueprints } from '../game.ts';

export const room: Room = {
  game: blueprints,
  theme: '',
  Play: () => null,
  Stage: () => null,
  Finale: () => null,
  Rules: () => null,
  heading: () => '',
  narrate: () => [],
};
