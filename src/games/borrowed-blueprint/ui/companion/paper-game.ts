/** What the companion keeps of a game that is played with the paper kit. */
import * as z from 'zod';
import { at, type Random, range, shuffled } from '#base';
import { CLASSIC_DECK } from '../../cards/deck.ts';
import { type Card, PIECES, type Piece } from '../../cards/grid.ts';
import { optionsSchema, ROUNDS } from '../../rules/options.ts';

const letters = z.array(z.enum(PIECES));
const seconds = z.number().min(0);

const paperGameSchema = z.object({
  cards: z.array(z.enum(CLASSIC_DECK.map(({ name }) => name))).length(ROUNDS),
  round: z.int().min(0).lt(ROUNDS),
  /** By team, then by round. */
  sheet: z.array(z.array(z.object({ right: letters, ineligible: letters })).length(ROUNDS)).min(1),
  /** One countdown runs through reading and building. `endsAt` is `null` while it stands still. */
  clock: z.object({ secondsLeft: seconds, endsAt: seconds.nullable() }),
});

export type PaperGame = z.infer<typeof paperGameSchema>;
export type Entry = PaperGame['sheet'][number][number];

const usual = optionsSchema.parse({});
const BUILD_SECONDS = usual.buildSeconds ?? 0;
export const FULL_CLOCK: PaperGame['clock'] = { secondsLeft: (usual.readSeconds ?? 0) + BUILD_SECONDS, endsAt: null };

export function blankColumn(): Entry[] {
  return range(ROUNDS).map(() => ({ right: [], ineligible: [] }));
}

/** As in a rematch, a new game has the cards that the last one did not. */
export function newPaperGame(random: Random, last?: PaperGame): PaperGame {
  const names = CLASSIC_DECK.map(({ name }) => name).filter((name) => !last?.cards.includes(name));
  const sheet = range(last?.sheet.length ?? 2).map(blankColumn);
  return { cards: shuffled(names, random).slice(0, ROUNDS), round: 0, sheet, clock: FULL_CLOCK };
}

/** Whatever was stored may be from another version, or damaged. */
export function readPaperGame(stored: unknown): PaperGame | undefined {
  return paperGameSchema.safeParse(stored).data;
}

/** A round's card, and the number on its back in the printed kit. */
export function cardOf({ cards }: PaperGame, round: number): { card: Card; number: number } {
  const index = CLASSIC_DECK.findIndex(({ name }) => name === cards[round]);
  return { card: at(CLASSIC_DECK, index), number: index + 1 };
}

export function isBlank(column: readonly Entry[]): boolean {
  return column.every(({ right, ineligible }) => right.length + ineligible.length === 0);
}

export function stageAt(secondsLeft: number): { stage: 'read' | 'build' | 'check'; seconds: number } {
  if (secondsLeft > BUILD_SECONDS) return { stage: 'read', seconds: secondsLeft - BUILD_SECONDS };
  return { stage: secondsLeft > 0 ? 'build' : 'check', seconds: secondsLeft };
}

export function pointsOf({ right, ineligible }: Entry): number {
  return right.filter((piece) => !ineligible.includes(piece)).length;
}

export function toggled(pieces: readonly Piece[], piece: Piece): Piece[] {
  return PIECES.filter((other) => pieces.includes(other) !== (other === piece));
}
