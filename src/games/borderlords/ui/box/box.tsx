import type { Box } from '#ui';
import { listing } from '../../listing.ts';
import { Cover } from './Cover.tsx';
import { message } from './messages/index.ts';

export const box: Box = {
  ...listing,
  tagline: message('tagline'),
  credit: message('credit'),
  minutes: 15,
  Cover,
  soloBots: 2,
  hasLesson: true,
  passAndPlay: true,
  open: async () => (await import('../room.tsx')).room,
};
