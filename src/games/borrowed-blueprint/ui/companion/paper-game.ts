/** What the companion keeps of a game that is played with the paper kit. */
import * as z from 'zod';
import { at, isSame, type Random, range } from '#base';
import { nextCard } from '../../cards/deal.ts';
import { CLASSIC_DECK } from '../../cards/deck.ts';
import { type Card, CLASSIC, checkCard, LETTERS, type Piece, type Size } from '../../cards/grid.ts';
import { printedDeck } from '../../cards/printed.ts';
import { MOST_ROUNDS, optionsSchema } from '../../rules/options.ts';

/** The classic cards, or a pack's own. */
export interface Deck {
  readonly size: Size;
  readonly cards: readonly Card[];
}

export const CLASSIC_KIT: Deck = { size: CLASSIC, cards: CLASSIC_DECK };

const letters = z.array(z.enum(LETTERS));
const seconds = z.number().min(0);
/** A classic card may have been stored as its name alone. */
const storedCard = z.preprocess(
  (stored) => CLASSIC_DECK.find(({ name }) => name === stored) ?? stored,
  z.object({ name: z.string(), cells: z.record(z.string(), z.string()) }),
);

const paperGameSchema = z
  .object({
    rounds: optionsSchema.shape.rounds,
    /** A game that has been shortened keeps its later cards and scores, in case it is lengthened again. */
    cards: z.array(storedCard),
    round: z.int().min(0),
    /** By team, then by round. */
    sheet: z.array(z.array(z.object({ right: letters, ineligible: letters }))).min(1),
    /** One countdown runs through reading and building. `endsAt` is `null` while it stands still. */
    clock: z.object({ secondsLeft: seconds, endsAt: seconds.nullable() }),
  })
  .refine(({ round, rounds, cards }) => round < rounds && rounds <= cards.length)
  .refine(({ sheet, cards }) => sheet.every(({ length }) => length === cards.length));

export type PaperGame = Omit<z.infer<typeof paperGameSchema>, 'cards'> & { readonly cards: readonly Card[] };
export type Entry = PaperGame['sheet'][number][number];

const usual = optionsSchema.parse({});
const BUILD_SECONDS = usual.buildSeconds ?? 0;
export const FULL_CLOCK: PaperGame['clock'] = { secondsLeft: (usual.readSeconds ?? 0) + BUILD_SECONDS, endsAt: null };

export function blankColumn(rounds: number): Entry[] {
  return range(rounds).map(() => ({ right: [], ineligible: [] }));
}

/** As in a rematch, a new game starts with the cards that the last one did not have. */
export function newPaperGame(deck: Deck, random: Random, last?: PaperGame): PaperGame {
  const empty = {
    rounds: 0,
    cards: [],
    round: 0,
    sheet: range(last?.sheet.length ?? 2).map(() => []),
    clock: FULL_CLOCK,
  };
  const skip = last?.cards.slice(0, last.rounds).map(({ name }) => name);
  return withRounds(empty, last?.rounds ?? usual.rounds, deck, random, skip);
}

/** When the deck runs out, the kit's fresh cards follow in order, so a kit for as many rounds has them all. */
export function withRounds(
  game: PaperGame,
  rounds: number,
  deck: Deck,
  random: Random,
  skip: readonly string[] = [],
): PaperGame {
  const dealt = [...game.cards];
  while (dealt.length < rounds) {
    const own = printedDeck(deck.size, deck.cards, dealt.length + 1);
    dealt.push(nextCard({ ...usual, size: deck.size, own, dealt, skip }, random));
  }
  const sheet = game.sheet.map((column) => [...column, ...blankColumn(dealt.length - column.length)]);
  return { ...game, rounds, cards: dealt, round: Math.min(game.round, rounds - 1), sheet };
}

/** Whatever was stored may be from another version, or damaged. */
export function readPaperGame(stored: unknown, { size }: Deck): PaperGame | undefined {
  try {
    const game = paperGameSchema.parse(stored);
    return { ...game, cards: game.cards.map((card) => checkCard(card, size)) };
  } catch {
    return undefined;
  }
}

/** A round's card, and the number on its back if the printed kit has it. */
export function cardOf({ cards }: PaperGame, round: number, deck: Deck): { card: Card; number: number | null } {
  const card = at(cards, round);
  const index = printedDeck(deck.size, deck.cards, MOST_ROUNDS).findIndex((printed) => isSame(printed, card));
  return { card, number: index < 0 ? null : index + 1 };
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
  return LETTERS.filter((other) => pieces.includes(other) !== (other === piece));
}
