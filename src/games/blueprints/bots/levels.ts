/** The ladder. Each level beats the one below in about two duels of three: docs/benchmarks/bots.md has the figures. */
import type { BotLevel } from '#engine';
import { message } from '../messages/index.ts';
import type { Move } from '../rules/events.ts';
import { turnsLeft, type View } from '../rules/view.ts';
import { calculate, FULL_SIGHT, type Sight } from './calculate.ts';
import { easy } from './easy.ts';
import { byFeel } from './feel.ts';
import { greedy } from './greedy.ts';
import { sampler } from './sampler.ts';
import type { Leanings } from './search/instinct.ts';

type Play = BotLevel<View, Move>['play'];

const heedless =
  (leanings: Leanings): Play =>
  (view, _, random) =>
    byFeel(view, { leanings, isWatchful: false }, random);

const calculating =
  (sight: Sight): Play =>
  (view, budget, random) =>
    calculate(view, sight, budget, random);

const NO_PRIZES: Leanings = { skyscraper: 0, integrity: 0, geometer: 0, materials: 0 };

const casual = heedless({ skyscraper: 0.05, integrity: 0.05, geometer: 0.05, materials: 0.05, bonus: 1.3 });
const eager = heedless({ ...NO_PRIZES, materials: 1.5, integrity: 0.45 });
const steady = heedless({ ...NO_PRIZES, skyscraper: 1.5 });
const shrewd = heedless({ skyscraper: 1.3, integrity: 1.3, geometer: 1.3, materials: 1.3 });
const medium: Play = (view, _, random) => byFeel(view, { leanings: {}, isWatchful: true }, random);

/** `keen` begins to calculate when it has this many dice still to take. */
const LAST_DICE = 3;
const glancing = calculating({ turns: 250, guesses: 3, futures: 256, moves: 3 });
const keen: Play = (view, ...rest) => (turnsLeft(view, view.seat) > LAST_DICE ? medium : glancing)(view, ...rest);
const expert = calculating({ turns: 2400, guesses: 6, futures: 512, moves: 4 });

export const levels: readonly BotLevel<View, Move>[] = [
  { level: 'easy', name: 'Wobblebrick', about: message('bot.easy'), play: (view, _, random) => easy(view, random) },
  { level: 'casual', name: 'Tidytile', about: message('bot.casual'), play: casual },
  { level: 'eager', name: 'Samestone', about: message('bot.eager'), play: eager },
  { level: 'steady', name: 'Topplestack', about: message('bot.steady'), play: steady },
  { level: 'shrewd', name: 'Glintbeak', about: message('bot.shrewd'), play: shrewd },
  { level: 'medium', name: 'Plumbline', about: message('bot.medium'), play: medium },
  { level: 'keen', name: 'Gimlet', about: message('bot.keen'), play: keen },
  { level: 'expert', name: 'Crossbeam', about: message('bot.expert'), play: expert },
  { level: 'hard', name: 'Keystone', about: message('bot.hard'), play: calculating(FULL_SIGHT) },
  { level: 'greedy', isBaseline: true, play: (view, _, random) => greedy(view, random) },
  { level: 'sampler', isBaseline: true, play: sampler },
];
