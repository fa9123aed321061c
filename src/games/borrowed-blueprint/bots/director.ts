/** The director bot. It gives one clue, watches for the move, and then corrects it or goes on. It answers when asked. */

import { highest, pick, type Random, tabulate } from '#base';
import type { Decision, Seat } from '#engine';
import { type Card, differing, type Grid, occupantOf, type Piece, stepsBetween } from '../cards/grid.ts';
import { hear } from '../language/meaning/builder/hearing.ts';
import { startingFrom } from '../language/meaning/builder/knowledge.ts';
import { landmarksOf, legsBetween, type Style } from '../language/meaning/places.ts';
import { parsed } from '../language/reading/parser.ts';
import { pieceInHand, type Query, queryOf } from '../language/reading/queries.ts';
import { type Setting, tongueOf } from '../language/setting.ts';
import { placesFor } from '../language/speech/phrasing.ts';
import type { Opening } from '../language/tongue/voice.ts';
import { called } from '../language/words/names.ts';
import type { Act } from '../rules/bench.ts';
import type { Move } from '../rules/events.ts';
import type { OwnBench } from '../rules/view.ts';

interface Situation {
  readonly setting: Setting;
  readonly cells: Card['cells'];
  readonly grid: Grid;
  readonly style: Style;
  readonly random: Random;
  /** Its last message, which it won't repeat if there is another way to put it. */
  readonly told: string;
}

const linesOf = (setting: Setting) => tongueOf(setting).voice.director;

/** Mistakes come first, then whichever piece is nearest to a corner or to a piece that is right. */
function nextPiece({ cells, grid, setting }: Situation, ineligible: readonly Piece[]): Piece | undefined {
  const known = [...setting.size.corners, ...landmarksOf(cells, grid).map(({ cell }) => cell)];
  const rest = differing(grid, cells);
  const pressing = highest(rest, (piece) => Number(grid[piece] !== null) - 2 * Number(ineligible.includes(piece)));
  return highest(pressing, (piece) => -Math.min(...known.map((cell) => stepsBetween(cell, cells[piece]))))[0];
}

function clue(
  piece: Piece,
  { cells, grid, style, random, told, setting }: Situation,
  openings: readonly Opening[],
): string {
  const landmarks = landmarksOf(cells, grid).filter((landmark) => landmark.piece !== piece);
  const places = highest(placesFor(cells[piece], landmarks, style, setting), (place) => Number(!told.includes(place)));
  return `${pick(openings, random)(called(piece, setting), pick(places, random))}.`;
}

function clearing(piece: Piece, { cells, grid, setting }: Situation): string {
  const intruder = occupantOf(cells[piece], piece, grid);
  return intruder ? linesOf(setting).takeOff(called(intruder, setting)) : '';
}

/** After a question, the place is told afresh. */
const retold = (piece: Piece, situation: Situation) =>
  clearing(piece, situation) + clue(piece, situation, linesOf(situation.setting).openings);

/** A near miss is nudged. */
function instruction(piece: Piece, situation: Situation, isOnward: boolean): string {
  const say = linesOf(situation.setting);
  const [own, target] = [situation.grid[piece], situation.cells[piece]];
  if (own && stepsBetween(own, target) <= 2)
    return say.nudge(called(piece, situation.setting), legsBetween(own, target));
  return clue(piece, situation, isOnward ? [...say.openings, ...say.onwardOpenings] : say.openings);
}

function answer(
  { topic, piece, guess }: Query,
  next: Piece | undefined,
  lastMoved: Piece | undefined,
  situation: Situation,
): string {
  const { cells, grid, random, setting } = situation;
  const say = linesOf(setting);
  const explanation = say.explanations[topic];
  if (explanation) return explanation;
  const onward = next ? retold(next, situation) : pick(say.endings, random);
  if (topic === 'count' && next) return say.stillToGo(differing(grid, cells).length) + onward;
  const asked = piece ?? (topic === 'check' && !guess ? lastMoved : undefined) ?? next;
  if (!asked) return onward;
  const verdict = guess ? say[guess.includes(cells[asked]) ? 'yes' : 'no'] : '';
  return (
    verdict + (grid[asked] === cells[asked] ? say.isGood(called(asked, setting)) + onward : retold(asked, situation))
  );
}

/** After so many messages with no move, one more would not help. */
const MOST_UNHEEDED = 12;

/** Whoever had this seat before may have left the builder with nothing to go on. */
function leadsOn(messages: readonly string[], { cells, grid, setting }: Situation): boolean {
  const rest = differing(grid, cells);
  if (messages.length >= MOST_UNHEEDED) return true;
  if (rest.length === 0) return messages.some((text) => linesOf(setting).endings.some((end) => text.includes(end)));
  return messages.some((text) => {
    const followed = hear(startingFrom(grid, setting.size), parsed(text, setting)).grid;
    return rest.some((piece) => followed[piece] === cells[piece] || (grid[piece] && !followed[piece]));
  });
}

/** A question is answered at once, so one that lies deeper in a team's chatter than this is stale. */
const MOST_REMARKS = 6;

export function direct(
  bench: OwnBench,
  card: Card,
  seat: Seat,
  { style, random, setting }: Pick<Situation, 'style' | 'random' | 'setting'>,
): Decision<Move> {
  const { grid, acts, ineligible, choicesOwed } = bench;
  const say = linesOf(setting);
  const isWrong = (piece: Piece) => grid[piece] !== card.cells[piece];
  const eligible = setting.size.pieces.filter((piece) => !ineligible.includes(piece));
  const [spare] = highest(eligible, (piece) => Number(isWrong(piece)));
  if (choicesOwed > 0 && spare) return { type: 'forfeit', piece: spare };

  const ownIn = (some: readonly Act[]) =>
    some.flatMap((act) => (act.type === 'say' && act.by === seat ? act.text : []));
  const messages = ownIn(acts);
  const since = acts.slice(acts.findLastIndex((act) => act.type === 'say' && act.by === seat) + 1);
  const situation = { cells: card.cells, grid, style, random, setting, told: messages.at(-1) ?? '' };
  const next = nextPiece(situation, ineligible);
  const lastMoved = acts.findLast((act) => act.type === 'move')?.piece;
  const inHand = pieceInHand(messages, setting);
  const focus = inHand && isWrong(inHand) ? inHand : next;
  // Only pieces that are right can be trusted as a question's landmarks.
  const known = tabulate(setting.size.pieces, (piece) => (isWrong(piece) ? null : grid[piece]));
  const query = since
    .filter((act) => act.type === 'say')
    .slice(-MOST_REMARKS)
    .map(({ text }) => queryOf(text, known, focus, setting))
    .findLast(Boolean);
  if (query) return { type: 'say', text: answer(query, focus, lastMoved, situation) };

  // Taking a piece off when told to is half a job: the clue that came with it is still to be followed.
  const isNews = (act: Act) =>
    act.type === 'move' && (act.cell || !situation.told.includes(say.takeOff(called(act.piece, setting))));
  if (leadsOn(ownIn(acts.slice(acts.findLastIndex(isNews) + 1)), situation)) return null;
  if (!next) return { type: 'say', text: pick(say.endings, random) };
  const isPleased = lastMoved !== undefined && !isWrong(lastMoved);
  const praise = isPleased ? pick(say.praise, random) : '';
  return { type: 'say', text: praise + clearing(next, situation) + instruction(next, situation, isPleased) };
}
