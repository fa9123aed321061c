import { lazy } from 'react';
import type { Box } from '#ui';
import { listing } from '../../listing.ts';
import { Cover } from './Cover.tsx';
import { message } from './messages/index.ts';

const Companion = lazy(async () => ({ default: (await import('../companion/Companion.tsx')).Companion }));

export const box: Box = {
  ...listing,
  tagline: message('tagline'),
  credit: message('credit'),
  minutes: 15,
  Cover,
  soloBots: 1,
  hasLesson: true,
  passAndPlay: false,
  tools: [{ id: 'companion', title: message('companion'), Page: Companion }],
  open: async () => (await import('../room.tsx')).room,
  teach: async () => (await import('../editor/teaching.tsx')).teaching,
};
