import { inWords, Refusal, randomText, range, secure, sentences, type Text } from '#base';
import { around, type Book, centreOf, type Picture, square } from '#print';
import { CLASSIC_DECK, EXAMPLE } from '../cards/deck.ts';
import { type Card, CLASSIC, type Grid } from '../cards/grid.ts';
import { cardName } from '../cards/names.ts';
import type { BlueprintPack } from '../cards/pack.ts';
import { freshDeck, printedDeck } from '../cards/printed.ts';
import { drawDeck } from './cards.ts';
import { type Design, designOf } from './design.ts';
import { drawGrid, gridIn, scatterPieces } from './drawing.ts';
import { drawPieces, drawScreen, drawTeamGrid } from './equipment.ts';
import type { KitOptions } from './kit.ts';
import { message } from './messages/index.ts';
import { drawClassScores, drawScoreSheets } from './scores.ts';
import { drawWordBanks } from './words.ts';

/** The cards come last, so that whoever prints the kit can set them aside unseen. */
export function draw(book: Book, options: KitOptions, pack?: BlueprintPack): void {
  const { teams } = options;
  const design = designOf(book, options, pack);
  const { deck, note } = deckFor(options, design, pack);
  const cards = deck.map((card, index) => ({
    ...card,
    name: book.printable(inWords(cardName(card))) || inWords(message('cards.number', { number: index + 1 })),
  }));
  drawRules(book, design, !pack && design.size === CLASSIC);
  for (const team of range(teams)) drawTeamGrid(book, design, team);
  drawPieces(book, design, teams);
  drawWordBanks(book, design, teams);
  drawScoreSheets(book, design, teams);
  if (teams > 2) drawClassScores(book, design, teams);
  for (const team of range(teams)) drawScreen(book, design, team);
  for (const team of range(teams)) drawDeck(book, design, cards, team, note);
}

function deckFor(
  { fresh, grade, seed }: KitOptions,
  { size, rounds }: Design,
  pack?: BlueprintPack,
): { deck: readonly Card[]; note: Text } {
  if (fresh === null) {
    if (grade !== 'any' || seed !== null) throw new Refusal('malformed', message('option.needsFresh'));
    const own = pack?.cards ?? (size === CLASSIC ? CLASSIC_DECK : []);
    return { deck: printedDeck(size, own, rounds), note: message('cards.note') };
  }
  if (fresh < rounds) throw new Refusal('malformed', message('option.tooFewFresh', { rounds }));
  const used = seed ?? randomText(6, secure, '0123456789');
  return {
    deck: freshDeck(fresh, { size, seed: used, grade }),
    note: sentences([message('cards.note'), message('cards.fresh', { grade, seed: used })]),
  };
}

const SECTIONS = ['setUp', 'jobs', 'read', 'build', 'clues', 'slips', 'check'] as const;
type Section = (typeof SECTIONS)[number];

/** A whole example is known to give no card away only in the classic game. The clue's two pieces fit any grid. */
function drawRules(book: Book, design: Design, isClassic: boolean): void {
  const { title, size, rounds } = design;
  const pictures: Partial<Record<Section, Picture>> = {
    clues: smallGrid(design, { A: EXAMPLE.A, C: EXAMPLE.C }),
    ...(isClassic && { check: smallGrid(design, EXAMPLE) }),
  };
  const [pieces, points] = [size.pieces.length, rounds * size.pieces.length];
  book.rules({
    lead: sentences([message('rules.lead'), ...(title ? [message('rules.pack', { name: title })] : [])]),
    banner: (sheet, within) => scatterPieces(sheet, design, within),
    sections: SECTIONS.map((section) => ({
      title: message(`rules.${section}.title`),
      text: message(`rules.${section}.text`, { pieces, rounds, points }),
      // Their letters are too small for large print.
      picture: book.large ? undefined : pictures[section],
    })),
    credit: message('rules.credit'),
  });
}

/** In shapes alone, since the clue goes by their letters. */
function smallGrid(design: Design, grid: Partial<Grid>): Picture {
  return (sheet, within) =>
    drawGrid(sheet, { ...design, art: {} }, gridIn(around(centreOf(within), square(within.height)), design), grid, 0.2);
}
