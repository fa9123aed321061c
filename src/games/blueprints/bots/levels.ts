import type { BotLevel } from '#engine';
import { message } from '../messages/index.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { easy } from './easy.ts';
import { greedy } from './greedy.ts';
import { hard } from './hard.ts';
import { medium } from './medium.ts';
import { sampler } from './sampler.ts';

export const levels: readonly BotLevel<View, Move>[] = [
  { level: 'easy', name: 'Wobblebrick', about: message('bot.easy'), play: (view, _, random) => easy(view, random) },
  { level: 'casual', name: 'Tidytile', about: message('bot.casual'), play: (view, _, random) => easy(view, random) },
  {
    level: 'steady',
    name: 'Topplestack',
    about: message('bot.steady'),
    play: (view, _, random) => medium(view, random),
  },
  { level: 'shrewd', name: 'Glintbeak', about: message('bot.shrewd'), play: (view, _, random) => medium(view, random) },
  { level: 'medium', name: 'Plumbline', about: message('bot.medium'), play: (view, _, random) => medium(view, random) },
  { level: 'keen', name: 'Gimlet', about: message('bot.keen'), play: hard },
  { level: 'expert', name: 'Crossbeam', about: message('bot.expert'), play: hard },
  { level: 'hard', name: 'Keystone', about: message('bot.hard'), play: hard },
  { level: 'greedy', isBaseline: true, play: (view, _, random) => greedy(view, random) },
  { level: 'sampler', isBaseline: true, play: sampler },
];
