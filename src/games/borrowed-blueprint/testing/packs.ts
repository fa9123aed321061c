import { addressOf, jpeg, png } from '../../../engine/pictures/testing/samples.ts';

/** Three pictures, a scene, and too few cards for six rounds. */
export const PETS = {
  format: 1,
  game: 'borrowed-blueprint',
  name: 'Pets',
  columns: 3,
  rows: 3,
  pieces: [
    { name: 'cat', picture: addressOf('jpeg', jpeg()) },
    { name: 'dog', picture: addressOf('png', png()) },
    { name: 'żółw', picture: addressOf('png', png({ width: 3 })) },
  ],
  scene: addressOf('png', png({ width: 4 })),
  cards: [
    { name: 'Nap time', cells: { A: 'A1', B: 'C3', C: 'B2' } },
    { name: 'Supper', cells: { A: 'C1', B: 'A3', C: 'A2' } },
  ],
  phrases: ['next to', 'à côté de'],
};
