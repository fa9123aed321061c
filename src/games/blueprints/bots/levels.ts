import type { BotLevel } from '../../../engine/bot.ts';
import type { Move } from '../events.ts';
import type { View } from '../view.ts';
import { greedy } from './greedy.ts';

export const levels: readonly BotLevel<View, Move>[] = [
  { level: 'greedy', play: (view, _, random) => greedy(view, random) },
];
