import { lazy } from 'react';
import type { Room } from '#ui';
import { borrowedBlueprint } from '../game.ts';
import type { Move } from '../rules/events.ts';
import type { View } from '../rules/view.ts';
import { PastCheck } from './check/CheckScreen.tsx';
import { Open } from './check/Open.tsx';
import { daily } from './daily/daily.ts';
import { Finale, Unfinished } from './finale/Finale.tsx';
import { headline, scoreSheet, sharedScore, stakes } from './finale/results.ts';
import { howTo } from './how-to/slides.tsx';
import { lesson } from './lesson.ts';
import { heading, narrate, revealHeading } from './narrate.ts';
import styles from './pieces/theme.module.css';
import { Screen } from './play/Screen.tsx';
import { Rules } from './rules/Rules.tsx';
import { groups } from './teams/groups.ts';
import { Setup } from './teams/Setup.tsx';

export const room: Room<unknown, View, Move> = {
  game: borrowedBlueprint,
  theme: styles.theme ?? '',
  Play: Screen,
  Stage: Screen,
  Overview: lazy(() => import('./overview/Overview.tsx')),
  report: async () => (await import('./report/reporter.tsx')).reporter,
  Reveal: PastCheck,
  hasReveal: ({ stage, checks }) => stage !== 'check' && checks.length > 0,
  Finale,
  Unfinished,
  Open,
  Rules,
  howTo,
  puzzles: async () => (await import('./puzzles/screens.ts')).screens,
  Setup,
  groups,
  heading,
  revealHeading,
  narrate,
  headline,
  sharedScore,
  stakes,
  scoreSheet,
  lesson,
  daily,
};
