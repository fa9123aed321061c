import { expect, test } from 'vitest';
import { drawPuzzle, GRADES } from '#engine';
import { games } from '../entry/games.ts';
import { addPuzzlesCommand } from './puzzles.ts';
import { runHere } from './testing/here.ts';

const [blueprints] = games;
const run = (words, product = { games }) => runHere(addPuzzlesCommand, product, ['puzzles', ...words.split(' ')]);
const lines = async (words) => (await run(`${words} --json`)).trim().split('\n').map(JSON.parse);

test('a seed gives the same lines, a longer run starts with them, and another seed gives others', async () => {
  const three = await lines('blueprints --count 3 --seed a');
  expect(three.map(({ kind }) => kind)).toEqual(['best-building', 'last-die', 'most-victory']);
  expect((await lines('blueprints --count 4 --seed a')).slice(0, 3)).toEqual(three);
  expect(await lines('blueprints --count 3 --seed b')).not.toEqual(three);
});

test('a best-building line is in the notation of `score`, and is the app’s puzzle of that number', async () => {
  const [, second] = await lines('Blueprints --kind Best_Building --grade HARD --count 2');
  expect(second).toEqual({
    kind: 'best-building',
    card: expect.stringMatching(/^\d{3}\/\d{3}$/),
    dice: Array(6).fill(expect.stringMatching(/^[GWSR][1-6]$/)),
    best: expect.stringMatching(/^\S+ \S+ \S+ \/ \S+ \S+ \S+$/),
    points: expect.any(Number),
    grade: 'hard',
  });
  expect(second).toEqual(drawPuzzle(blueprints, { kind: 'best-building', grade: 'hard', number: 2 }));
});

test('without --json it prints words', async () => {
  expect(await run('blueprints')).toMatch(/^1\. best-building \(\w+\)\nOn the card .*\nAnswer: .* scores \d+\.\n/);
});

test('bad input names its cause', async () => {
  await expect(run('blueprints --kind sudoku')).rejects.toThrow('Its kinds are best-building, last-die');
  await expect(run('blueprints --grade silly')).rejects.toThrow('easy, medium, hard');
  await expect(run('blueprints --count 0')).rejects.toThrow('1 or more');
  await expect(run('blueprints', { games: [{ ...blueprints, puzzles: [] }] })).rejects.toThrow('has no puzzles');
});

test('a kind that never gives a puzzle is refused, not waited for', async () => {
  const barren = { ...blueprints, puzzles: [{ kind: 'none', draw: () => null }] };
  await expect(run('blueprints', { games: [barren] })).rejects.toThrow('5,000 deals');
});

const series = games.flatMap((game) =>
  (game.puzzles ?? []).flatMap(({ kind }) => GRADES.map((grade) => ({ game, kind, grade }))),
);

test.each(series)('$kind has $grade puzzles, which are plain data', ({ game, kind, grade }) => {
  const puzzle = drawPuzzle(game, { kind, grade, number: 1 });
  expect(puzzle).toMatchObject({ kind, grade });
  expect(JSON.parse(JSON.stringify(puzzle))).toEqual(puzzle);
});
