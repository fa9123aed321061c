import type { Room } from '#ui';
import { blueprints } from '../game.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { daily } from './daily/daily.ts';
import { faces } from './faces.ts';
import { howTo } from './how-to/slides.tsx';
import { lesson } from './lesson.ts';
import { message } from './messages/index.ts';
import { narrate } from './narrate.ts';
import theme from './pieces/theme.module.css';
import { Open } from './play/Open.tsx';
import { Play } from './play/Play.tsx';
import { Stage } from './play/Stage.tsx';
import { Tile } from './play/Tile.tsx';
import { Rules } from './Rules.tsx';
import { Finale } from './reveal/Finale.tsx';
import { Reveal } from './reveal/Reveal.tsx';

export const room: Room<unknown, View, Move> = {
  game: blueprints,
  theme: `${theme.theme}`,
  Play,
  Stage,
  Tile,
  Reveal,
  hasReveal: ({ reveals }) => reveals.length > 0,
  Finale,
  Open,
  Rules,
  howTo,
  faces,
  heading: ({ reveals, options: { rounds } }) =>
    message('heading', { round: Math.min(reveals.length + 1, rounds), rounds }),
  revealHeading: ({ reveals, options: { rounds } }) => message('heading', { round: reveals.length, rounds }),
  narrate,
  lesson,
  daily,
  puzzles: async () => (await import('./puzzles/screens.tsx')).screens,
};
