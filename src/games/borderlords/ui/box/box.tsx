import type { Box } from '../../../../ui/room.ts';
import { listing } from '../../listing.ts';
import { Cover } from './Cover.tsx';

export const box: Box = {
  ...listing,
  tagline: 'Gather in secret, and bribe five tribes to your side.',
  credit: 'Borderlords comes from the game-a-day blog at dailyboardgame.blogspot.com.',
  minutes: 15,
  Cover,
  soloBots: 2,
  hasLesson: true,
  passAndPlay: true,
  open: async () => (await import('../room.tsx')).room,
};
