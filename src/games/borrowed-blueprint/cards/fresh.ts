/** Generated cards: any six different cells, graded by how much counting it takes to describe them. */
import { at, pick, type Random, shuffled, tabulate } from '#base';
import { type Card, CELLS, CORNERS, PIECES, stepsBetween } from './grid.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];

/** These cuts come nearest to splitting all layouts in three. */
const LONGEST_EASY_WALK = 4;
const LONGEST_MEDIUM_WALK = 5;

const MOODS =
  `Amber Brass Chalk Copper Crooked Distant Drowsy Early Empty Faded Foggy Frosted Gilded Hidden Hollow Humming
  Ivory Leaning Linen Lost Midnight Mossy Narrow Painted Paper Patient Pebbled Salt Secret Silver Sleeping Slow Summer Sunken
  Tidal Tin Velvet Wandering Willow Winter`.split(/\s+/);
const PLACES =
  `Alcove Arcade Attic Bakery Balcony Bandstand Boathouse Bookshop Bridge Canal Carousel Cellar Cloister Dovecote
  Fountain Gallery Gatehouse Greenhouse Harbour Hayloft Jetty Kiosk Library Lighthouse Market Meadow Mill Orchard Pantry
  Pavilion Pier Porch Quarry Rooftop Stairwell Terrace Theatre Tramway Veranda Workshop`.split(/\s+/);

/** The fewest squares that a director must count, reaching each piece from a corner or from a piece already placed. */
export function walkOf({ cells }: Pick<Card, 'cells'>): number {
  const landmarks = [...CORNERS];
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

export function gradeOf(card: Pick<Card, 'cells'>): Grade {
  const walk = walkOf(card);
  if (walk <= LONGEST_EASY_WALK) return 'easy';
  return walk <= LONGEST_MEDIUM_WALK ? 'medium' : 'hard';
}

/** Every layout of the grade is as likely as any other. The name says nothing of the layout. */
export function freshCard(random: Random, grade: Grade | 'any' = 'any'): Card {
  for (;;) {
    const order = shuffled(CELLS, random);
    const cells = tabulate(PIECES, (piece) => at(order, PIECES.indexOf(piece)));
    if (grade === 'any' || gradeOf({ cells }) === grade) {
      return { name: `The ${pick(MOODS, random)} ${pick(PLACES, random)}`, cells };
    }
  }
}
