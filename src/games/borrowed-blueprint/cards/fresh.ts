/** Generated cards: any different cells, graded by how much counting it takes to describe them. */
import { at, firstHighest, type Random, range, seeded, shuffled, tabulate } from '#base';
import { type Card, type Size, stepsBetween } from './grid.ts';
import { freshName } from './names.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

const LAYOUTS_SAMPLED = 600;

/** The fewest squares that a director must count, reaching each piece from a corner or from a piece already placed. */
export function walkOf({ cells }: Pick<Card, 'cells'>, { corners }: Size): number {
  const landmarks = [...corners];
  let rest = Object.values(cells);
  let walk = 0;
  while (rest.length > 0) {
    const steps = rest.map((cell) => Math.min(...landmarks.map((landmark) => stepsBetween(landmark, cell))));
    const nearest = at(rest, steps.indexOf(Math.min(...steps)));
    walk += Math.min(...steps);
    landmarks.push(nearest);
    rest = rest.filter((cell) => cell !== nearest);
  }
  return walk;
}

function anyLayout({ cells, pieces }: Size, random: Random): Card['cells'] {
  const order = shuffled(cells, random);
  return tabulate(pieces, (piece) => at(order, pieces.indexOf(piece)));
}

/** The longest walk of an easy card and of a medium one, and the grades that cards of the size can have. */
const scales = new Map<Size, { easy: number; medium: number; grades: readonly Grade[] }>();

/** The cuts that come nearest to splitting a size's layouts in three. */
function scaleOf(size: Size) {
  const known = scales.get(size);
  if (known) return known;
  const random = seeded('grades');
  const walks = range(LAYOUTS_SAMPLED).map(() => walkOf({ cells: anyLayout(size, random) }, size));
  const lengths = [...new Set(walks)].sort((one, other) => one - other);
  const cutAt = (share: number, among: readonly number[]) =>
    firstHighest(among, (length) => -Math.abs(walks.filter((walk) => walk <= length).length / walks.length - share));
  const hasThree = lengths.length > 2;
  const easy = hasThree ? cutAt(1 / 3, lengths.slice(0, -2)) : at(lengths, 0);
  const medium = hasThree ? cutAt(2 / 3, lengths.slice(lengths.indexOf(easy) + 1, -1)) : easy + 1;
  const scale = { easy, medium, grades: GRADES.slice(0, lengths.length) };
  scales.set(size, scale);
  return scale;
}

export function gradeOf(card: Pick<Card, 'cells'>, size: Size): Grade {
  const [walk, { easy, medium }] = [walkOf(card, size), scaleOf(size)];
  if (walk <= easy) return 'easy';
  return walk <= medium ? 'medium' : 'hard';
}

/**
 * Every layout of the grade is as likely as any other. A grid that is too crowded to have that grade gives any. The name says
 * nothing of the layout.
 */
export function freshCard(random: Random, grade: Grade | 'any', size: Size): Card {
  const isAny = grade === 'any' || !scaleOf(size).grades.includes(grade);
  for (;;) {
    const cells = anyLayout(size, random);
    if (isAny || gradeOf({ cells }, size) === grade) {
      return { name: freshName(random), cells };
    }
  }
}
