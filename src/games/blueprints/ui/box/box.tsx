import { lazy } from 'react';
import type { Box } from '../../../../ui/room.ts';
import { listing } from '../../listing.ts';
import { Cover } from './Cover.tsx';

const Calculator = lazy(async () => ({ default: (await import('../calculator/Calculator.tsx')).Calculator }));

export const box: Box = {
  ...listing,
  tagline: 'Draft dice and stack them into the finest building.',
  credit: 'Blueprints is by Yves Tourigny (Z-Man Games, 2013).',
  minutes: 25,
  Cover,
  soloBots: 1,
  hasLesson: true,
  passAndPlay: true,
  tools: [{ id: 'calculator', title: 'Score calculator', Page: Calculator }],
  open: async () => (await import('../room.tsx')).room,
};
