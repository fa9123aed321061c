/** How long a message takes, by the CPU clock. */
import { at, range } from '../../src/base/lists.ts';
import { seeded } from '../../src/base/random.ts';
import { randomText } from '../../src/base/secure.ts';
import { build } from '../../src/games/borrowed-blueprint/bots/builder.ts';
import { CLASSIC, LARGEST } from '../../src/games/borrowed-blueprint/cards/grid.ts';
import type { Act } from '../../src/games/borrowed-blueprint/rules/bench.ts';
import { LONGEST_MESSAGE } from '../../src/games/borrowed-blueprint/rules/events.ts';
import { cpuSeconds } from '../strength.ts';
import type { Builder } from './score.ts';

const HEATS = 5;
const BOARD = { A: 'A1', B: 'C1', C: 'B2', H: 'F6' } as const;

/** Each is repeated up to the longest message allowed, to load one stage of the pipeline. */
const BURDENS = {
  'chatty clues': 'Okay so now D goes two squares below A, and then E is just to the right of it, I think. ',
  typos: 'diagnoaly beneth squrae lefthnad cornre betwen ',
  pieces: 'A B C D E F ',
  'short orders': 'D by A. E by B. F by C. ',
  corrections: 'D up 1 no ',
  'a long walk': 'then D up 1, then down 1, ',
  'nested landmarks': 'D left of the cell ',
  denials: 'D not under A, ',
  numbers: '1 2,3 ',
  nonsense: 'zqxv blorft ungle wopsy fnerdle ',
  slips: 'A in b2 ',
  commas: ',',
  'full-width letters': 'Ｂ Ｃ ｕｐ ',
};

export const LONG_MESSAGES = Object.entries(BURDENS).map(([name, part]) => ({
  name,
  text: part.repeat(LONGEST_MESSAGE).slice(0, LONGEST_MESSAGE),
}));

/** Milliseconds for a builder to deal with a message: the median of several heats. */
export function millisecondsFor(messages: readonly string[], builder: Builder, repeats: number): number {
  const heats = range(HEATS).map(() => {
    const start = cpuSeconds();
    for (const text of range(repeats).flatMap(() => messages)) {
      builder({ columns: LARGEST.columns, rows: LARGEST.rows, board: BOARD, text });
    }
    return (1000 * (cpuSeconds() - start)) / repeats / messages.length;
  });
  return at(
    heats.toSorted((one, other) => one - other),
    Math.floor(HEATS / 2),
  );
}

/** Milliseconds for the builder bot to decide, on average, as its director types so many messages of nonsense. */
export function millisecondsToDecide(messages: number): number {
  const random = seeded('nonsense', messages);
  const word = () => randomText(3 + random.int(6), random, 'abcdefghijklmnopqrstuvwxyz');
  const talk = range(messages).map(
    (): Act => ({ by: 0, type: 'say', text: range(100).map(word).join(' ').slice(0, LONGEST_MESSAGE) }),
  );
  const start = cpuSeconds();
  for (const heard of range(messages))
    build({ grid: CLASSIC.empty, acts: talk.slice(0, heard + 1) }, 1, 0, { size: CLASSIC, names: {} });
  return (1000 * (cpuSeconds() - start)) / messages;
}
