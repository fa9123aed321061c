import { expect, test } from 'vitest';
import { formatBuilding, parseBuilding } from './building.ts';
import { optionsSchema } from './options.ts';
import { prizesClaimed, score } from './scoring.ts';

test.each([
  ['glass', 'is its face value', 'G1G4 . G6 / . . .', 11],
  ['wood', 'alone', 'W2 . . / . . .', 0],
  ['wood', 'under one die and beside another', 'W2S3 G6 . / . . .', 4],
  ['wood', 'diagonal to a die', 'W2 . . / . G6 .', 0],
  ['wood', 'at the end of a row, and a die that starts the next', '. . W2 / G6 . .', 0],
  ['wood', 'a floor above the die beside it', 'S1W2 G6 . / . . .', 2],
  ['wood', 'on four sides', 'G1 W2S3 G1 / . R4 .', 8],
  ['wood', 'touching wood, counted for both', 'W1 W2 . / . . .', 4],
  ['stone', 'on the ground', 'S6 . S1 / . . .', 4],
  ['stone', 'on floor 2', 'G1S1 . . / . . .', 3],
  ['stone', 'on floor 3', 'G1G1S1 . . / . . .', 5],
  ['stone', 'on floors 4, 5 and 6', 'G1G1G1S1S1S1 . . / . . .', 24],
  ['recycled', 'one', 'R1 . . / . . .', 2],
  ['recycled', 'two, apart', 'R1 . . / . . R1', 5],
  ['recycled', 'three', 'R1R2 . . / . . R1', 10],
  ['recycled', 'four', 'R1R2 . . / . G3 R1R1', 15],
  ['recycled', 'five', 'R1R2 . . / . R3 R1R1', 20],
  ['recycled', 'six', 'R1R2 R6 . / . R3 R1R1', 30],
])('%s %s', (material, _, building, points) => expect(score(parseBuilding(building))[material]).toBe(points));

test.each([
  ['310/110', 6, 31],
  ['210/120', 0, 25],
  [null, 0, 25],
])('on the card %s the bonus is %i', (card, bonus, total) => {
  const points = { glass: 6, wood: 6, stone: 8, recycled: 5, bonus, total };
  expect(score(parseBuilding('W2S3S5 G6 . / R1 R4 .'), card)).toEqual(points);
});

test('the scoring options replace the tables', () => {
  const changes = { bonus: 1, woodPoints: 3, stonePoints: [0, 10, 20, 30], recycledPoints: [9, 4, 0, 0, 0, 0] };
  const points = score(parseBuilding('W2S3S5 G6 . / R1 R4 .'), '310/110', optionsSchema.parse(changes));
  expect(points).toEqual({ glass: 6, wood: 9, stone: 30, recycled: 4, bonus: 1, total: 50 });
});

test.each([
  ['G1W2S3R3 G4G4 . / . . .', []],
  ['G1W2S3R3G4 G4 . / . . .', ['skyscraper']],
  ['G3W3 S3 R3 / . . .', ['integrity']],
  ['G1W2 S3R4 . / . . G5G6', ['geometer']],
  ['W1W1 W2W2 W3 / . . .', ['materials']],
  ['W1W1 W1W2 G3 / . . .', []],
  ['S1S2S3S4S5S6 . . / . . .', ['skyscraper', 'geometer', 'materials']],
])('%s claims %j', (building, prizes) => expect(prizesClaimed(parseBuilding(building))).toEqual(prizes));

test('notation is read loosely and written one way', () => {
  expect(formatBuilding(parseBuilding(' w2s3  G6 ./R1\tR4 . '))).toBe('W2S3 G6 . / R1 R4 .');
});

test.each([
  ['', 'not two rows of three stacks'],
  ['W2 . / . . .', 'not two rows of three stacks'],
  ['. . . / . . . / . . .', 'not two rows of three stacks'],
  ['. X2 . / . . .', 'row 1, stack 2: "X2" is not a die'],
  ['. . . / W7 . .', 'row 2, stack 1: "W7" is not a die'],
  ['W2S . . / . . .', '"S" is not a die'],
  ['W3S2 . . / . . .', "A 2 can't go on a 3."],
  ['W1W1W1 W1W1 W1 / W1 . .', 'up to six dice, not 7'],
])('%j is refused', (building, cause) => expect(() => parseBuilding(building)).toThrow(cause));

test.each([
  ['G1G6 G6 . / . . .', { glassPoints: [5, 4, 3, 2, 1, 0] }, 5],
  ['R1R1R1R1 R1R1R1R1 . / . . .', {}, 30],
  ['R1R1R1R1 R1R1R1R1 . / . . .', { recycledPoints: [1, 2, 3, 4, 5, 6, 40, 50] }, 50],
  ['W1W1W1W1W1W1W1W1 . . / . . .', {}, 28],
])('%s with %j scores %i', (building, changes, total) => {
  const options = optionsSchema.parse({ ...changes, buildingSize: 8 });
  expect(score(parseBuilding(building, options), null, options).total).toBe(total);
});
