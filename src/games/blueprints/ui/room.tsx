import type { Room } from '../../../ui/room.ts';
import type { Move } from '../events.ts';
import { blueprints } from '../game.ts';
import type { View } from '../view.ts';
import { Finale } from './Finale.tsx';
import { lesson } from './lesson.ts';
import { narrate } from './narrate.ts';
import { Open } from './Open.tsx';
import { Play } from './Play.tsx';
import { Reveal } from './Reveal.tsx';
import { Rules } from './Rules.tsx';
import { Stage } from './Stage.tsx';
import theme from './theme.module.css';
import { roundOf } from './wording.ts';

export const room: Room<unknown, View, Move> = {
  game: blueprints,
  theme: `${theme.theme}`,
  Play,
  Stage,
  Reveal,
  hasReveal: ({ reveals }) => reveals.length > 0,
  Finale,
  Open,
  Rules,
  heading: ({ reveals, options: { rounds } }) => roundOf(Math.min(reveals.length + 1, rounds), rounds),
  narrate,
  lesson,
};
