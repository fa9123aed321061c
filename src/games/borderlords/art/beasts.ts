/** The tribes' arms: a beast's head on a shield, in a box from (-50, 0) to (50, 118). */
import type { Tribe } from '../rules/pieces.ts';
import { both, dot, INK, type Layer } from './layers.ts';

const IVORY = '#fbf1da';
const GILT = '#e3b341';
const MAW = '#a3202a';

const RIM = 'M0 2Q22 9 48 5L48 58C48 88 26 106 0 116';

interface Beast {
  /** The colour of its shield. */
  readonly field: string;
  readonly head: readonly Layer[];
}

/** The whole arms, or with another `charge` in place of the head. */
export function armsOf(tribe: Tribe, charge = BEASTS[tribe].head): readonly Layer[] {
  return [
    both(RIM, GILT, 2.5),
    both('M0 6Q22 13 44 9.5L44 58C44 85 24 102 0 111.5', BEASTS[tribe].field, 1),
    ...charge,
    // Light falls from the left.
    { path: RIM, fill: '#00000021' },
  ];
}

const beast = (field: string, head: readonly Layer[]): Beast => ({ field, head });

export const BEASTS: Readonly<Record<Tribe, Beast>> = {
  elk: beast('#9b1f24', [
    both('M0 60L17 62L24 84L18 83L19 95L12 93L9 104L5 102L0 109', '#4d2d18', 2),
    both(
      'M5 49Q8 41 12 38Q6 33 5 24Q11 32 17 34L20 32Q14 24 15 14Q19 24 25 28Q28 22 26 12Q32 19 31 26Q37 22 39 13Q43 25 32 33Q38 34 42 30Q40 40 25 39Q16 42 13 52Z',
      IVORY,
      1.8,
    ),
    both('M13 54Q24 43 38 47Q33 61 15 63Z', '#c98f4e', 2),
    both('M19 56Q26 49 33 50Q28 57 19 58Z', '#6b3d1e'),
    both('M0 45Q12 45 16 53Q20 64 14 74Q10 82 10 91Q8 99 0 99', '#c98f4e', 2),
    both('M0 48L7 50Q3 66 5 84L0 84', '#a56a33'),
    both('M0 82Q8 82 9 91Q7 98 0 98', IVORY),
    both('M0 85L6 85Q8 91 0 93', INK),
    both('M7 66Q9 59 16 59Q15 67 7 66Z', INK),
    both(dot(12, 62, 1), IVORY),
  ]),
  wolf: beast('#1e3560', [
    both('M0 30L26 34L39 50L34 51L42 65L35 65L37 79L29 77L28 91L20 88L15 101L8 99L0 108', '#77828f', 2),
    both('M9 32Q16 19 29 13Q36 27 31 45Z', '#aeb7c0', 2),
    both('M17 32Q21 24 27 20Q30 28 28 38Z', '#39404b'),
    both('M0 28Q16 27 27 38L34 57L29 57L30 70L14 83L0 88', '#aeb7c0', 2),
    both('M8 62Q20 62 29 53L27 58L28 69L13 81Z', IVORY),
    both('M0 29L10 30L4 50L6 66L0 66', '#5c6673'),
    both('M0 80L12 78L10 95Q6 102 0 102', IVORY, 2),
    both('M0 80L10 80L7 94Q4 98 0 98', MAW, 1.2),
    both('M4 84L10 82L7 93Z', '#fff', 1),
    both('M0 61L6 61L13 77Q12 88 0 83', '#e4e3dc', 1.6),
    both('M0 70L7 70Q8 77 0 80', INK),
    both('M8 55L12 49L23 46Q21 56 8 55Z', '#ffc531', 1.6),
    both(dot(15, 51, 2), INK),
    both('M6 53L11 47L25 43', undefined, 2.2),
  ]),
  bear: beast('#e9c05a', [
    both(dot(27, 29, 11), '#55321c', 2),
    both(dot(27, 30, 5), '#c08a55'),
    both('M0 24Q22 23 31 41L39 58L35 58L39 71L33 71L33 82L26 82Q18 100 0 103', '#55321c', 2),
    both('M0 28Q15 28 21 42Q10 44 7 58L0 58', '#7a4b28'),
    both('M0 74L14 74Q15 96 0 98', '#d9ab72', 1.6),
    both('M0 76L11 76Q11 92 0 93', MAW, 1.2),
    both('M4 80L10 79L7 88Z', '#fff', 1),
    both('M0 53Q8 53 11 62Q20 74 13 80Q6 84 0 78', '#d9ab72', 1.6),
    both('M0 62Q10 61 9 67Q6 73 1 74L1 79L0 79', INK),
    both(dot(16, 51, 4), IVORY, 1),
    both(dot(15, 51, 2.5), INK),
    both('M9 49L23 44', undefined, 3),
  ]),
  beaver: beast('#3f97ab', [
    both(dot(25, 28, 7), '#7c4322', 2),
    both(dot(25, 29, 3), INK),
    both('M0 21Q22 20 28 42Q40 58 34 73Q26 92 0 94', '#a9602e', 2),
    both('M0 24Q13 24 16 33Q7 38 7 52L0 52', '#c47d42'),
    both('M0 83L28 83Q31 90 23 96L0 96', '#e7c68c', 2),
    both('M11 90L16 90M3 93L18 93', undefined, 1),
    both('M15 85Q15 77 22 77Q29 77 28 85Q22 91 15 85Z', '#7c4322', 1.6),
    both('M0 66L13 66Q12 80 0 81', INK),
    both('M0 66L8 66L8 83Q8 87 0 86Z', '#fffaf0', 1.6),
    both('M0 53Q18 49 22 62Q22 73 9 72Q2 71 0 66Z', '#f0d5a5', 1.6),
    both('M0 48Q11 47 10 54Q6 61 0 61', INK),
    both('M16 61L40 55M17 65L41 66', undefined, 1.2),
    both(dot(16, 42, 4), INK),
    both(dot(15, 40.5, 1.5), IVORY),
  ]),
  fox: beast('#25593a', [
    both('M7 37Q17 19 36 13Q42 33 33 51Z', '#ea7422', 2),
    both('M16 37Q22 26 32 21Q35 32 30 44Z', INK),
    both('M21 39Q25 33 29 31L29 44Z', IVORY),
    both('M0 33Q20 32 31 45L42 64L35 65L37 71Q20 79 10 92Q6 100 0 100', IVORY, 2),
    both('M0 34Q20 33 30 46L39 62Q26 59 17 67Q8 75 5 91L0 91', '#ea7422'),
    both('M0 35L9 36Q3 54 3 88L0 88', '#f79a45'),
    both('M8 64Q12 53 25 52Q21 64 8 64Z', INK),
    both(dot(17, 57.5, 1.5), IVORY),
    both('M0 88L6 88Q8 95 0 98', INK),
  ]),
};
