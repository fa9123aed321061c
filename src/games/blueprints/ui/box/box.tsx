import { lazy } from 'react';
import type { Box } from '#ui';
import { listing } from '../../listing.ts';
import { Cover } from './Cover.tsx';
import { message } from './messages/index.ts';

const Calculator = lazy(async () => ({ default: (await import('../calculator/Calculator.tsx')).Calculator }));

export const box: Box = {
  ...listing,
  tagline: message('tagline'),
  credit: message('credit'),
  minutes: 25,
  Cover,
  soloBots: 1,
  hasLesson: true,
  passAndPlay: true,
  tools: [
    {
      id: 'calculator',
      title: message('calculator'),
      today: { detail: message('pad'), path: ['game'] },
      Page: Calculator,
    },
  ],
  open: async () => (await import('../room.tsx')).room,
};
