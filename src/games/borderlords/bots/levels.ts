import type { BotLevel } from '#engine';
import { message } from '../messages/index.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { plainBaseline, sharpBaseline } from './baselines.ts';
import { hard } from './hard.ts';
import { casual, easy, keen, medium, novice } from './learners.ts';

const TRIBES_COURTED = Object.entries({ 'rush-two': 2, 'rush-three': 3, 'rush-four': 4, spread: 5 });

export const levels: readonly BotLevel<View, Move>[] = [
  { level: 'novice', name: 'Bumbletuft', about: message('bot.novice'), play: novice },
  { level: 'easy', name: 'Grabbit', about: message('bot.easy'), play: easy },
  { level: 'casual', name: 'Thistlewig', about: message('bot.casual'), play: casual },
  { level: 'medium', name: 'Tallywick', about: message('bot.medium'), play: medium },
  { level: 'keen', name: 'Quillfang', about: message('bot.keen'), play: keen },
  { level: 'hard', name: 'Mossback', about: message('bot.hard'), play: hard },
  ...TRIBES_COURTED.map(([level, tribes]) => ({ level, isBaseline: true, play: plainBaseline(tribes) })),
  ...TRIBES_COURTED.map(([level, tribes]) => ({
    level: `sharp-${level}`,
    isBaseline: true,
    play: sharpBaseline(tribes),
  })),
];
