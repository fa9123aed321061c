import type { BotLevel } from '../../../engine/bot.ts';
import type { Move } from '../events.ts';
import type { View } from '../view.ts';

export const levels: readonly BotLevel<View, Move>[] = [];
