/** A tribute chest, in a box from (-50, 0) to (50, 84). Its lid hinges at y = 44. */
import { both, dot, INK, type Layer } from './layers.ts';

const OAK = '#8a4f26';
const BRASS = '#e3b341';

export const CHEST_BODY: readonly Layer[] = [
  both('M0 44L44 44L41 80L0 80', OAK, 2.5),
  both('M0 68L41 68L40 79L0 79', '#00000030'),
  both('M0 57L43 57M0 68L42 68', undefined, 0.9),
  both('M24 44L33 44L32 82L24 82Z', BRASS, 1.6),
  both('M0 43L46 43L46 49L0 49', BRASS, 1.6),
  both(dot(28.5, 58, 1.5) + dot(28, 73, 1.5), INK),
  both('M0 45L9 45L9 58Q7 65 0 67', '#f4d477', 1.6),
  both('M0 51Q4 52 1.5 56L2.5 61L0 61', INK),
];

export const SHUT_LID: readonly Layer[] = [
  both('M0 14L28 14Q45 16 45 43L0 43', '#a3612f', 2.5),
  both('M0 17L28 17Q35 18 38 24L0 24', '#ffffff2b'),
  both('M0 25L40 25M0 34L44 34', undefined, 0.9),
  both('M20 13L28 13Q34 22 33 43L24 43Q25 24 20 13Z', BRASS, 1.6),
  both('M0 35L5 35L5 46L0 46', '#f4d477', 1.6),
];

export const OPEN_LID: readonly Layer[] = [
  both('M0 44L41 44L47 12Q44 3 30 3L0 3', OAK, 2.5),
  both('M0 44L35 44L40 15Q38 10 28 10L0 10', '#7d1a20', 1.4),
  both('M0 44L35 44L37 33L0 33', '#00000055'),
];
