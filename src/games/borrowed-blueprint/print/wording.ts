/** Every sentence in the Borrowed Blueprint kit. */

import { inWords } from '../../../base/catalogue/index.ts';
import type { Grade } from '../cards/fresh.ts';
import { teamName } from '../rules/teams.ts';

export const TOP = 'TOP';

export const team = (index: number) => `Team ${index + 1}: ${inWords(teamName(index))}`;

export const RULES = {
  lead: 'One of you sees a card. Another builds it from words alone.',
  setUp: {
    title: 'Set up',
    text: 'Make teams of 2 to 6. Each takes a grid, six pieces and a face-down deck. Point TOP away from the builder, and stand the screen so that other teams can’t see.',
  },
  jobs: {
    title: 'Jobs',
    text: 'One player directs, and the next one builds. The rest may talk and ask, but not see the card or touch a piece. Pass the jobs on by one seat each round.',
  },
  read: {
    title: 'Read',
    text: '20 seconds. Call a new card number. Each director studies that card in secret, and in silence.',
  },
  build: {
    title: 'Build',
    text: '90 seconds. The director describes, and may repeat and correct. The builder moves pieces freely. Left is always the builder’s left.',
  },
  clues: {
    title: 'Clues',
    text: 'Use piece names, corners, edges, neighbours and distances: “C\u00a0is diagonally below A.” Never give a coordinate, a row number or a column letter, use a code, point, draw or mime.',
  },
  slips: {
    title: 'Slips',
    text: 'Call “Reset that clue”, and play on. The piece named last is ineligible this round. If none was named, the director gives up one that is still eligible.',
  },
  check: {
    title: 'Check',
    text: 'Hands off, and show the card. Score 1 for each eligible piece that is alone in its exact square. The highest total after six rounds wins; a tie is shared. One team aims for 36.',
  },
  credit: 'A game by Round & Revel (2026). Wording and pictures by Paravent.',
} as const;

export const PIECES_PAGE = {
  title: 'Pieces and jobs',
  note: 'Cut out one set for each team. Card is easier to pick up than paper.',
};

export const JOBS = [
  { title: 'Director', text: 'You see the card. Words only!' },
  { title: 'Builder', text: 'You move the pieces. Ask!' },
] as const;

export const SCREEN = {
  title: (index: number) => `Screen · ${team(index)}`,
  note: 'Cut out, and fold the wings towards you. Stand it between your grid and the other teams.',
  say: { title: 'Say', text: 'Corners and edges\nNext to, above, below\nDiagonals\nTwo squares to the left' },
  never: { title: 'Never', text: 'A coordinate\nA row number\nA column letter\nCodes, pointing, drawing or miming' },
  steps: 'Read for 20 seconds. Build for 90.',
  slip: 'A slip? Call “Reset that clue”.\nThe piece named last can’t score.',
} as const;

export const SCORES = {
  title: 'Score sheet',
  note: 'After a slip, ring the letter of the piece that can’t score in that round.',
  head: ['Round', 'Card', 'Director', 'Ineligible letters', 'Points'],
  total: 'Total',
  classTitle: 'Class scores',
  classNote: 'Each team’s points, round by round.',
  team: 'Team',
} as const;

export const CARDS = {
  title: (index: number) => `Cards · ${team(index)}`,
  note: 'Directors’ eyes only. Cut out, and fold with the print outside. Stand a card like a tent, or glue it flat.',
  fresh: (seed: string, grade: Grade | 'any') => `Fresh cards: grade ${grade}, seed ${seed}.`,
  number: (number: number) => `Card ${number}`,
} as const;
