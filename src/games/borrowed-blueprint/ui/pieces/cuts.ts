import type { Piece } from '../../cards/grid.ts';

/** Each piece's paper and its letter, as scissors would cut them from a square of 100. */
export const CUTS: Readonly<Record<Piece, { paper: string; letter: string; isPale?: boolean }>> = {
  A: {
    paper: 'M47 6 67 9 84 22 93 42 92 62 81 81 63 92 41 93 22 84 9 66 6 45 13 25 28 11Z',
    letter: 'M43 20 57 21 75 71 60 74 57 64 43 64 39 74 25 71ZM50 39 46 54 54 54Z',
  },
  B: {
    paper: 'M10 12 52 10 88 8 90 50 92 88 48 91 12 92 11 54Z',
    letter:
      'M31 24 57 23 68 30 69 42 62 49 71 55 72 68 62 76 32 77ZM44 34V44H53L56 39 53 34ZM44 55 45 66H55L58 60 54 55Z',
  },
  C: {
    paper: 'M28 9 72 8 96 49 74 91 27 92 4 51Z',
    letter: 'M71 31 63 41 55 35 46 37 41 49 45 62 55 65 63 58 72 68 59 77 41 76 29 63 27 43 37 26 57 22Z',
    isPale: true,
  },
  D: {
    paper: 'M50 4 76 19 96 39 89 68 79 92 48 93 20 91 10 66 4 38 26 18Z',
    letter: 'M31 27 54 26 68 35 74 52 68 70 54 78 32 79ZM44 39 45 67 53 66 59 59 60 48 53 39Z',
  },
  E: {
    paper:
      'M50 3 61 12 74 9 79 22 92 27 89 40 97 51 88 61 91 74 78 79 73 92 60 88 49 97 39 88 26 91 21 78 8 73 12 60 3 49 12 39 9 26 22 21 27 8 40 12Z',
    letter: 'M32 25 67 24 68 36 46 37V44L63 43 64 55 46 56V64L69 63 68 75 33 76Z',
    isPale: true,
  },
  F: {
    paper: 'M9 10 50 7 91 9 90 56 78 79 50 96 22 80 10 57Z',
    letter: 'M34 21 70 20V33L48 34V43L65 42V54L48 55 49 74 35 75Z',
    isPale: true,
  },
};
