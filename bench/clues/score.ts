/** Labelled clues, and how a referee or a builder fares on them. */
import * as z from 'zod';
import { parse } from '../../src/base/parse.ts';
import { eachLine, gameLine } from '../../src/games/borrowed-blueprint/batch.ts';
import { LARGEST, LETTERS, type Piece } from '../../src/games/borrowed-blueprint/cards/grid.ts';
import { readInput } from '../../src/terminal/input.ts';

const board = z.partialRecord(z.enum(LETTERS), z.enum(LARGEST.cells));
const source = z.string().default('unnamed');

const refereeSample = gameLine.extend({
  text: z.string(),
  last: z.enum(LETTERS).nullish(),
  expect: z.enum(['legal', 'grey', 'slip']),
  pieces: z.array(z.enum(LETTERS)).default([]),
  source,
});

const builderSample = gameLine.extend({
  board,
  text: z.union([z.string(), z.array(z.string())]),
  expect: z.union([z.literal('question'), board]),
  source,
});

export type Board = z.infer<typeof board>;
type RefereeSample = z.infer<typeof refereeSample>;
type BuilderSample = z.infer<typeof builderSample>;
export type Sample = RefereeSample | BuilderSample;

export type Referee = (line: Omit<RefereeSample, 'expect' | 'pieces' | 'source'>) => {
  verdict: string;
  pieces: readonly Piece[];
};
export type Builder = (line: Omit<BuilderSample, 'expect' | 'source'>) => { board: Board; question: string | null };

export interface Contender {
  readonly referee: Referee;
  readonly builder: Builder;
}

/** A line with a `board` is for the builder, and any other for the referee. */
export function readSamples(path: string): Promise<Sample[]> {
  const read = (line: unknown): Sample =>
    typeof line === 'object' && line && 'board' in line ? parse(builderSample, line) : parse(refereeSample, line);
  return readInput(path, (text) => eachLine(text, read));
}

export const MEASURES = {
  caught: 'Slips caught, with the right piece',
  penalised: 'Legal clues penalised',
  placed: 'Clear clues placed correctly',
  misplaced: 'Clues placed wrongly with no question',
} as const;

/** Whether each measure that applies to a sample counts it. */
export type Outcome = Partial<Record<keyof typeof MEASURES, boolean>>;

/** A grey clue is legal, as it is under the standard referee. Silence where a question was due counts as misplaced. */
export function outcomeOf(sample: Sample, { referee, builder }: Contender): Outcome {
  if ('board' in sample) {
    const built = builder(sample);
    const { expect } = sample;
    if (expect === 'question') return { misplaced: built.question === null };
    const isRight = LETTERS.every((piece) => built.board[piece] === expect[piece]);
    return { placed: isRight && built.question === null, misplaced: !isRight && built.question === null };
  }
  const { verdict, pieces } = referee(sample);
  if (sample.expect !== 'slip') return { penalised: verdict === 'slip' };
  return { caught: verdict === 'slip' && pieces.toSorted().join() === sample.pieces.toSorted().join() };
}

export function isMiss({ caught, penalised, placed, misplaced }: Outcome): boolean {
  return caught === false || placed === false || penalised === true || misplaced === true;
}
