import type { Room } from '#ui';
import { borderlords } from '../game.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import styles from './board/theme.module.css';
import { daily } from './daily/daily.ts';
import { faces } from './faces.ts';
import { Finale } from './finale/Finale.tsx';
import { howTo } from './how-to/slides.tsx';
import { lesson } from './lesson.ts';
import { message } from './messages/index.ts';
import { narrate } from './narrate.ts';
import { Open } from './play/Open.tsx';
import { Play } from './play/Play.tsx';
import { Rules } from './Rules.tsx';
import { Reveal } from './reveal/Reveal.tsx';
import { Stage } from './stage/Stage.tsx';
import { Tile } from './stage/Tile.tsx';

export const room: Room<unknown, View, Move> = {
  game: borderlords,
  theme: styles.theme ?? '',
  Play,
  Stage,
  Tile,
  Reveal,
  hasReveal: ({ step }) => step === 'place' || step === 'tribute',
  Finale,
  Open,
  Rules,
  howTo,
  faces,
  puzzles: async () => (await import('./puzzles/screens.ts')).screens,
  heading: ({ step, round, options }) =>
    step === 'over' ? message('heading.over') : message('heading.round', { round: round + 1, rounds: options.rounds }),
  narrate,
  lesson,
  daily,
};
