import { Refusal, randomText, range, secure, sentences, type Text } from '#base';
import { around, type Book, centreOf, type Picture, square } from '#print';
import { CLASSIC_DECK, EXAMPLE } from '../cards/deck.ts';
import type { Card, Grid } from '../cards/grid.ts';
import { drawDeck, freshDeck } from './cards.ts';
import { drawGrid, scatterPieces } from './drawing.ts';
import { drawPieces, drawScreen, drawTeamGrid } from './equipment.ts';
import type { KitOptions } from './kit.ts';
import { message } from './messages/index.ts';
import { drawClassScores, drawScoreSheets } from './scores.ts';

/** The cards come last, so that whoever prints the kit can set them aside unseen. */
export function draw(book: Book, options: KitOptions): void {
  const { teams } = options;
  const { deck, note } = deckFor(options);
  drawRules(book);
  for (const team of range(teams)) drawTeamGrid(book, team);
  drawPieces(book, teams);
  drawScoreSheets(book, teams);
  if (teams > 2) drawClassScores(book, teams);
  for (const team of range(teams)) drawScreen(book, team);
  for (const team of range(teams)) drawDeck(book, deck, team, note);
}

function deckFor({ fresh, grade, seed }: KitOptions): { deck: readonly Card[]; note: Text } {
  if (fresh === null) {
    if (grade === 'any' && seed === null) return { deck: CLASSIC_DECK, note: message('cards.note') };
    throw new Refusal('malformed', message('option.needsFresh'));
  }
  const used = seed ?? randomText(6, secure, '0123456789');
  return {
    deck: freshDeck(fresh, used, grade),
    note: sentences([message('cards.note'), message('cards.fresh', { grade, seed: used })]),
  };
}

const SECTIONS = ['setUp', 'jobs', 'read', 'build', 'clues', 'slips', 'check'] as const;
type Section = (typeof SECTIONS)[number];

function drawRules(book: Book): void {
  const pictures: Partial<Record<Section, Picture>> = book.large
    ? {}
    : { clues: smallGrid({ A: EXAMPLE.A, C: EXAMPLE.C }), check: smallGrid(EXAMPLE) };
  book.rules({
    lead: message('rules.lead'),
    banner: scatterPieces,
    sections: SECTIONS.map((section) => ({
      title: message(`rules.${section}.title`),
      text: message(`rules.${section}.text`),
      picture: pictures[section],
    })),
    credit: message('rules.credit'),
  });
}

/** Its letters are too small for large print. */
function smallGrid(grid: Partial<Grid>): Picture {
  return (sheet, within) => drawGrid(sheet, around(centreOf(within), square(within.height)), grid, 0.2);
}
