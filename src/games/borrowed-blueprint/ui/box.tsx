import type { Box } from '../../../ui/room.ts';
import { listing } from '../listing.ts';

export const box: Box = {
  ...listing,
  tagline: 'Describe a hidden layout without naming a square.',
  minutes: 15,
  Cover: () => null,
  soloBots: 1,
  passAndPlay: false,
  open: async () => (await import('./room.tsx')).room,
};
