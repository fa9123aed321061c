import { expect, test } from 'vitest';
import { view } from '../rules/view.ts';
import { following, place, setUp, supplies, tribute } from '../testing/notation.ts';
import { lapses } from './lapses.ts';

/** Nobody favours cloth or oil. */
const SEEN = view(following(setUp(), ...supplies('12 wheat, 8 gold, 6 wine, 7 oil')), 0);

test.each([
  ['idle', place, '2 wheat, 2 gold', '3 wheat, 2 gold'],
  ['bunched', place, '5 gold', '3 wheat, 2 gold'],
  ['unfavoured', place, '3 wheat, 2 oil', '3 wheat, 2 gold'],
  ['crowd', place, '4 wheat, 1 gold', '3 wheat, 2 gold'],
  ['piles', place, '3 wheat, 2 wine', '3 wheat, 2 gold'],
  ['wasted', tribute, 'wolf: 4 wheat', 'elk: 4 wheat'],
  ['thin', tribute, 'elk: 2 wheat; bear: 2 wheat', 'elk: 4 wheat'],
  ['narrow', tribute, 'elk: 4 wheat', 'elk: 2 wheat; bear: 2 wheat'],
  ['shares', tribute, 'elk: 3 wheat; bear: 1 wheat', 'elk: 2 wheat; bear: 2 wheat'],
])('a mistake of the kind "%s"', (id, move, played, best) => {
  expect(lapses.find((lapse) => lapse.fits(SEEN, move(0, played), move(0, best))).id).toBe(id);
});
