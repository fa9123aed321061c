import { at } from './lists.ts';

const FACES = ['4', '26', '246', '0268', '02468', '023568'];

/** Where a die's pips are, as `[x, y]` on a face that is 1 wide and 1 high. */
export function pipsOf(value: number): [x: number, y: number][] {
  const along = (step: number) => 0.5 + (step - 1) * 0.25;
  return [...at(FACES, value - 1)].map(Number).map((spot) => [along(spot % 3), along(Math.floor(spot / 3))]);
}
