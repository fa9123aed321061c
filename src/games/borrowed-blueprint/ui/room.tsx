import type { Room } from '../../../ui/room.ts';
import type { Move } from '../events.ts';
import { borrowedBlueprint } from '../game.ts';
import type { View } from '../view.ts';
import { Finale } from './Finale.tsx';
import { lesson } from './lesson.ts';
import { heading, narrate } from './narrate.ts';
import { Open } from './Open.tsx';
import { Rules } from './Rules.tsx';
import { headline, scoreSheet, sharedScore } from './results.ts';
import { Screen } from './Screen.tsx';
import { Setup } from './Setup.tsx';
import styles from './theme.module.css';

export const room: Room<unknown, View, Move> = {
  game: borrowedBlueprint,
  theme: styles.theme ?? '',
  Play: Screen,
  Stage: Screen,
  Finale,
  Open,
  Rules,
  Setup,
  heading,
  narrate,
  headline,
  sharedScore,
  scoreSheet,
  lesson,
};
