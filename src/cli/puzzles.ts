import { setImmediate } from 'node:timers/promises';
import { type Command, InvalidArgumentError } from 'commander';
import { at, findWord } from '#base';
import { drawPuzzle, findPuzzleKind, GRADES, type Grade, puzzleKinds, readGame } from '#engine';
import { JSON_FLAG, type OutputFlags, report, wholeNumber } from '#terminal';
import { SEED_FLAG } from './match-flags.ts';
import type { Product } from './product.ts';

interface Flags extends OutputFlags {
  readonly count: number;
  readonly seed: string;
  readonly kind?: string;
  readonly grade?: Grade;
}

export function addPuzzlesCommand(program: Command, { games }: Product): void {
  program
    .command('puzzles')
    .description('make puzzles, each with its proved answer')
    .argument('<game>', games.map(({ id }) => id).join(', '))
    .option('--count <n>', 'how many puzzles', wholeNumber(1), 1)
    .option('--kind <kind>', "one of the game's kinds (default: each in turn)")
    .option('--grade <grade>', `${GRADES.join(', ')} (default: any)`, readGrade)
    .option(...SEED_FLAG)
    .option(...JSON_FLAG)
    .action(async (id: string, flags: Flags) => {
      const game = readGame(games, id);
      const { count, grade, seed } = flags;
      const kinds = flags.kind === undefined ? puzzleKinds(game) : [findPuzzleKind(game, flags.kind)];
      for (let index = 0; index < count; index++) {
        const kind = at(kinds, index % kinds.length);
        const puzzle = drawPuzzle(game, { kind: kind.kind, grade, seed, number: Math.floor(index / kinds.length) + 1 });
        report(flags, puzzle, () => `${index + 1}. ${puzzle.kind} (${puzzle.grade})\n${kind.format(puzzle)}\n`);
        // Lets the process hear that its reader has gone.
        await setImmediate();
      }
    });
}

function readGrade(text: string): Grade {
  const grade = findWord(GRADES, text);
  if (!grade) throw new InvalidArgumentError(`Give one of ${GRADES.join(', ')}.`);
  return grade;
}
