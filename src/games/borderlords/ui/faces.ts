/** Small folk of the border woods. */
import type { Face } from '#ui';

const WHITE = '#fffaf0';
const ROUND = 'M14 38a18 18 0 1 0 36 0a18 18 0 1 0-36 0z';

export const faces: Readonly<Record<string, Face>> = {
  novice: {
    ground: '#cde8f2',
    head: [
      ['M16 34Q0 30 5 20q9-4 15 8zM48 34q16-4 11-14-9-4-15 8z', WHITE],
      ['M25 22q-1-9-6-11M39 22q1-9 6-11', 'none'],
      [ROUND, '#ffd23f'],
      ['M19 50q13 5 26 0-5 6-13 6t-13-6zM25 22l1-7 4 4 2-8 3 8 4-4v7q-7 4-14 0z', '#4a3222'],
    ],
    eyes: 'dizzy',
    mouth: 'smile',
    tilt: 10,
  },
  easy: {
    ground: '#cfe5b4',
    head: [
      ['M21 25Q13 3 22 3q8 1 8 19zM35 22q1-17 10-16 9 2 10 11-6 0-9-4l-3 12z', '#e8d3b9'],
      [ROUND, '#e8d3b9'],
      ['M18 42l-9-2M18 45l-8 3M46 42l9-2M46 45l8 3', 'none'],
    ],
    eyes: 'wide',
    mouth: 'smile',
    trimmings: [
      ['M29 46h6v6h-6z', WHITE],
      ['M29.5 40h5L32 43z', '#ee8f9b'],
    ],
  },
  casual: {
    ground: '#f7e3b0',
    head: [
      ['M22 62L4 54l8-2-3-7 12 5zM42 62l18-8-8-2 3-7-12 5z', '#5d9451'],
      [ROUND, '#a5cf87'],
      ['M16 28L9 15l9 4-1-11 8 7 2-11 5 9 5-9 2 11 8-7-1 11 9-4-7 13q-16-6-32 0z', '#a964c9'],
    ],
    eyes: 'happy',
    mouth: 'grin',
  },
  medium: {
    ground: '#6b3a4d',
    head: [
      ['M32 3q8 8 5 13-5 5-10 0-3-5 5-13z', '#ffb531'],
      ['M32 15v7', 'none'],
      ['M15 21q17 3 34 0v43H15z', '#f6ead0'],
      ['M22 55v6M26 55v6M30 55v6M34 55v6M20 60l17-4', 'none'],
    ],
    eyes: 'calm',
    mouth: 'smirk',
    trimmings: [['M31 34a6 6 0 1 0-12 0a6 6 0 1 0 12 0h2a6 6 0 1 0 12 0a6 6 0 1 0-12 0M19 33h-4M45 33h4', 'none']],
  },
  keen: {
    ground: '#f2b999',
    head: [
      ['M16 54L3 47l8-4-9-9 10-1-5-12 11 3-1-14 10 8 5-14 5 14 10-8-1 14 11-3-5 12 10 1-9 9 8 4-13 7z', '#5a4033'],
      ['M16 36q0-12 9-12l7 4 7-4q9 0 9 12 0 20-16 22-16-2-16-22z', '#e0bb8f'],
    ],
    eyes: 'sly',
    mouth: 'flat',
    trimmings: [['M26 45h4l-2 6zM34 45h4l-2 6z', WHITE]],
  },
  hard: {
    ground: '#2f4a48',
    head: [
      ['M1 64Q0 14 32 14t31 50z', '#8a6a3f'],
      ['M8 30q-2-9 6-11 1-8 10-7 7-7 14-1 10-1 12 8 8 2 6 11z', '#6fa04c'],
      ['M40 12q6-11 13 0z', '#d6452f'],
      ['M15 38q0-15 17-15t17 15q0 9-6 14v12H21V52q-6-5-6-14z', '#bcc98d'],
      ['M26 55q6 2 12 0M26 59q6 2 12 0', 'none'],
    ],
    eyes: 'stern',
    mouth: 'smile',
    trimmings: [['M30 31l-13-6 1 5zM34 31l13-6-1 5z', WHITE]],
  },
};
