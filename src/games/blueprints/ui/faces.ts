/** The builders' yard: each bot is a tool or a stone from it. */
import type { Face } from '#ui';

const [BRASS, STONE, WOOD, WHITE] = ['#e9b949', '#b9bec6', '#d9a066', '#fffaf0'];

export const faces: Readonly<Record<string, Face>> = {
  easy: {
    ground: '#fbd9b5',
    head: [
      ['M11 21h42v32H11z', '#dd6f4c'],
      ['M11 21q3-8 10-5 5-6 12-1 8-5 12 1 7-2 8 5-3 6-7 2-3 6-7 0-5 4-9 0-4 5-8 0-6 4-11-2z', WHITE],
      ['M53 40l-5 2 2 4-4 3', 'none'],
    ],
    eyes: 'dizzy',
    mouth: 'grin',
    tilt: -11,
  },
  casual: {
    ground: '#bfe3dc',
    head: [
      ['M13 14h38v38H13z', WHITE],
      ['M13 14h11L13 25zM51 14H40l11 11zM32 15l5 5-5 5-5-5z', '#4f8fd6'],
    ],
    eyes: 'happy',
    mouth: 'smile',
    trimmings: [['M32 54l-10-5v10l20-10v10z', '#d6452f']],
  },
  eager: {
    ground: '#f6d3dc',
    head: [
      ['M1 45h17v17H1zM46 45h17v17H46z', STONE],
      ['M8 53h3M53 53h3', 'none'],
      ['M14 23q0-8 8-8h20q8 0 8 8v24q0 8-8 8H22q-8 0-8-8z', STONE],
    ],
    eyes: 'wide',
    mouth: 'grin',
  },
  steady: {
    ground: '#d7e6f7',
    head: [
      ['M16 25h32v30H16z', '#f2994a'],
      ['M20 25l2-11 14 2-1 9z', '#7cc47f'],
      ['M30 15l4-10 10 4-4 10z', WHITE],
      ['M28 20h.1M37 12h.1M49 9q3 3 2 7M15 13q-2 3-1 7', 'none'],
    ],
    eyes: 'wide',
    mouth: 'gasp',
    tilt: 7,
  },
  shrewd: {
    ground: '#f8e7a6',
    head: [
      ['M12 64V36q0-16 14-19l-3-8 8 5 3-8 3 10q15 3 15 20v28z', '#48609c'],
      ['M20 64q0-14 12-14t12 14z', WHITE],
      ['M52 9l2 5 5 2-5 2-2 5-2-5-5-2 5-2z', WHITE],
    ],
    eyes: 'sly',
    trimmings: [['M26 42q6-5 12 0l-6 11z', BRASS]],
  },
  medium: {
    ground: '#c9dcf0',
    head: [
      ['M32 0v14', 'none'],
      ['M27 12h10v8H27z', '#c4902b'],
      ['M13 29q0-10 19-10t19 10q0 15-19 32-19-17-19-32z', BRASS],
      ['M15 25q17 4 34 0', 'none'],
    ],
    eyes: 'calm',
    mouth: 'smile',
  },
  keen: {
    ground: '#dccdf0',
    head: [
      ['M29 14h6v10h-6z', STONE],
      ['M15 8h34a4 4 0 0 1 0 9H15a4 4 0 0 1 0-9z', WOOD],
      ['M16 34q0-12 16-12t16 12q0 12-8 18l-8 11-8-11q-8-6-8-18z', '#d5dae1'],
      ['M25 53l14-2M28 58l8-2', 'none'],
    ],
    eyes: 'sly',
    mouth: 'smirk',
    trimmings: [['M46 34a7 7 0 1 0-14 0a7 7 0 1 0 14 0q7 7 5 16', 'none']],
  },
  expert: {
    ground: '#cfe5c0',
    head: [
      ['M0 37h64v13H0z', '#b97c43'],
      ['M15 24h34v40H15z', WOOD],
      ['M21 54v8M43 55v7M4 43h7M54 44h7', 'none'],
      ['M14 23q1-15 18-15t18 15h4v4H10v-4z', '#ffd23f'],
      ['M29 9v10M35 9v10', 'none'],
    ],
    eyes: 'calm',
    trimmings: [['M32 42q-8-4-14 7 9 3 14-2 5 5 14 2-6-11-14-7z', '#6b4226']],
  },
  hard: {
    ground: '#34406b',
    head: [
      ['M0 36l16-6 6 28-22 8zM64 36l-16-6-6 28 22 8z', '#7f8794'],
      ['M10 22h44l-9 38H19z', STONE],
      ['M19 22L17 8l8 6 7-9 7 9 8-6-2 14z', BRASS],
      ['M45 46l-4 4 2 4', 'none'],
    ],
    eyes: 'stern',
    mouth: 'flat',
  },
};
