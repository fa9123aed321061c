import type { BotLevel } from '#engine';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { easy } from './easy.ts';
import { greedy } from './greedy.ts';
import { hard } from './hard.ts';
import { medium } from './medium.ts';
import { sampler } from './sampler.ts';

export const levels: readonly BotLevel<View, Move>[] = [
  { level: 'easy', play: (view, _, random) => easy(view, random) },
  { level: 'medium', play: (view, _, random) => medium(view, random) },
  { level: 'hard', play: hard },
  { level: 'greedy', isBaseline: true, play: (view, _, random) => greedy(view, random) },
  { level: 'sampler', isBaseline: true, play: sampler },
];
