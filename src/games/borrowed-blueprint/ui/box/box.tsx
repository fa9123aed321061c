import { lazy } from 'react';
import type { Box } from '../../../../ui/room.ts';
import { listing } from '../../listing.ts';
import { Cover } from './Cover.tsx';

const Companion = lazy(async () => ({ default: (await import('../companion/Companion.tsx')).Companion }));

export const box: Box = {
  ...listing,
  tagline: 'Describe a hidden layout without naming a square.',
  credit: 'Borrowed Blueprint is by Round & Revel.',
  minutes: 15,
  Cover,
  soloBots: 1,
  hasLesson: true,
  passAndPlay: false,
  tools: [{ id: 'companion', title: 'Paper companion', Page: Companion }],
  open: async () => (await import('../room.tsx')).room,
};
