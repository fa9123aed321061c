import { range } from '../../../base/lists.ts';
import { randomText, secure } from '../../../base/random.ts';
import { Refusal } from '../../../base/refusal.ts';
import { around, centreOf, square } from '../../../print/geometry.ts';
import type { Book, Picture } from '../../../print/kit.ts';
import { CLASSIC_DECK } from '../cards/deck.ts';
import { EXAMPLE } from '../cards/example.ts';
import type { Card, Grid } from '../cards/grid.ts';
import { drawDeck, freshDeck } from './cards.ts';
import { drawGrid, scatterPieces } from './drawing.ts';
import { drawPieces, drawScreen, drawTeamGrid } from './equipment.ts';
import type { KitOptions } from './kit.ts';
import { drawClassScores, drawScoreSheets } from './scores.ts';
import { CARDS, RULES } from './wording.ts';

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

function deckFor({ fresh, grade, seed }: KitOptions): { deck: readonly Card[]; note: string } {
  if (fresh === null) {
    if (grade === 'any' && seed === null) return { deck: CLASSIC_DECK, note: CARDS.note };
    throw new Refusal(
      'malformed',
      'A difficulty grade or a seed is for fresh cards. Say how many fresh cards to make.',
    );
  }
  const used = seed ?? randomText(6, secure, '0123456789');
  return {
    deck: freshDeck(fresh, used, grade === 'any' ? undefined : grade),
    note: `${CARDS.note} ${CARDS.fresh(used, grade)}`,
  };
}

function drawRules(book: Book): void {
  const example = (grid: Partial<Grid>) => (book.large ? undefined : smallGrid(grid));
  const { lead, setUp, jobs, read, build, clues, slips, check, credit } = RULES;
  book.rules({
    lead,
    banner: scatterPieces,
    sections: [
      setUp,
      jobs,
      read,
      build,
      { ...clues, picture: example({ A: EXAMPLE.A, C: EXAMPLE.C }) },
      slips,
      { ...check, picture: example(EXAMPLE) },
    ],
    credit,
  });
}

/** Its letters are too small for large print. */
function smallGrid(grid: Partial<Grid>): Picture {
  return (sheet, within) => drawGrid(sheet, around(centreOf(within), square(within.height)), grid, 0.2);
}
