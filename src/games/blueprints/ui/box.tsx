import type { Box } from '../../../ui/room.ts';
import { listing } from '../listing.ts';

export const box: Box = {
  ...listing,
  tagline: 'Draft dice and stack them into the finest building.',
  minutes: 25,
  Cover: () => null,
  soloBots: 1,
  passAndPlay: true,
  open: async () => (await import('./room.tsx')).room,
};
