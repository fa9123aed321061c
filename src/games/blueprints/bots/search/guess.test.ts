import { expect, test } from 'vitest';
import { seeded } from '../../../../base/random.ts';
import { view } from '../../rules/view.ts';
import { position } from '../../testing/positions.ts';
import { digit } from './bits.ts';
import { guessSites } from './guess.ts';
import { learntInstinct } from './learnt.ts';
import { packRound } from './packing.ts';

function guesses(theirs, options = {}) {
  const sites = ['222/000 G1G5 S2S6 R3 / . . .', `111/111 ${theirs}`];
  const seen = view(position({ sites, pool: 'G2 G6 W1 W3 W5 S4 R2 R6', options }), 0);
  return guessSites(seen, packRound(seen), learntInstinct(2, seen.options), 200, seeded(1))[1];
}

const towers = (sites) => sites.filter((site) => digit(site.heights, site.tallest) === 5).length / sites.length;

test('dice taken in rising order are probably a tower, and otherwise never', () => {
  expect(towers(guesses('W1 S1 W2 / S3 S4 .'))).toBeGreaterThan(0.5);
  expect(towers(guesses('W1 S4 W2 / S3 S1 .'))).toBe(0);
});

test('a guess holds the dice that were taken, on a card that has room for them', () => {
  const deck = ['222/000', '330/000', '330/000', '033/000', '211/110'];
  for (const site of guesses('G6 G4 W3 / S2 R1 .', { deck })) {
    expect(site).toMatchObject({ left: 1, materials: 0x1112, values: 0x101111, card: 0x011112 });
  }
});
