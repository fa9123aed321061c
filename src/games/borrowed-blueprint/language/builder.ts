/**
 * The builder's side of the conversation. It hears one message at a time, keeps each order until it can be carried out,
 * and moves a piece only when exactly one free square fits and no word was left over. Otherwise it asks.
 */

import { type Cell, type Grid, PIECES, type Piece, stepsBetween } from '../grid.ts';
import { edgeAt, varies } from './geometry.ts';
import { anchoredAt, has, landmarksIn, locates, type Order, only, PAUSE, type Phrase, says } from './meaning.ts';
import { ordersOf } from './orders.ts';
import { phrasesOf } from './parser.ts';
import * as ask from './questions.ts';
import { inverted, type Scene, solve } from './solver.ts';

/** Bounds the work that a long, muddled conversation can cause. */
const MOST_OPEN = 12;

type Task = Order & { readonly piece: Piece };

export interface Question {
  readonly text: string;
  readonly piece: Piece | null;
  /** Where "yes" would put the piece. */
  readonly offer?: Cell;
  /** What a bare number would be counted from. */
  readonly countFrom?: readonly Cell[];
  /** What was said without saying which piece, or without saying from where. */
  readonly unfinished?: Order;
}

export interface Mind extends Scene {
  /** Orders not yet carried out, the latest first. */
  readonly open: readonly Task[];
  /** The pieces spoken of, the latest first. */
  readonly recent: readonly Piece[];
  readonly question: Question | null;
  /** The last message only approved: "good", "done". */
  readonly isApproved: boolean;
}

/** With one piece on the grid, "it" can only be that one. */
export function startingFrom(grid: Grid): Mind {
  const placed = PIECES.filter((piece) => grid[piece]);
  return {
    grid,
    before: grid,
    trails: {},
    open: [],
    recent: placed.length === 1 ? placed : [],
    question: null,
    isApproved: false,
  };
}

const occupantOf = (cell: Cell, piece: Piece, grid: Grid) =>
  PIECES.find((other) => other !== piece && grid[other] === cell);

function missingFor({ phrases }: Task, { grid, before, trails }: Scene): Piece | undefined {
  const isRemembered = (piece: Piece) => says(phrases, 'where', 'former') && (before[piece] ?? trails[piece]?.from);
  return landmarksIn(phrases).find((piece) => !grid[piece] && !isRemembered(piece));
}

function moved(mind: Mind, piece: Piece, cell: Cell | null, task?: Task, rivals: readonly Cell[] = []): Mind {
  const from = mind.grid[piece];
  const [landmark] = landmarksIn(task?.phrases ?? []);
  const keepsPivot = task && !landmark && says(task.phrases, 'reverse', 'flip') && mind.trails[piece]?.pivot;
  const pivot = keepsPivot || (landmark ? mind.grid[landmark] : from);
  return {
    ...mind,
    grid: { ...mind.grid, [piece]: cell },
    trails: cell === from ? mind.trails : { ...mind.trails, [piece]: { from, pivot, rivals } },
    // What it was waiting for may now be placed by it instead.
    open: mind.open.filter((other) => other.piece !== piece || (cell && missingFor(other, mind))),
  };
}

function ousting(mind: Mind, piece: Piece, cell: Cell, task?: Task): Mind {
  const occupant = occupantOf(cell, piece, mind.grid);
  return moved(occupant ? moved(mind, occupant, null) : mind, piece, cell, task);
}

/** The squares that fit the latest order for a piece, narrowed by each earlier one that agrees with it. */
function candidatesFor(task: Task, mind: Mind): { cells: Cell[]; rivals: Cell[] } {
  let cells = solve(task, mind);
  let rivals: Cell[] = [];
  for (const earlier of mind.open.filter(
    (other) => other.piece === task.piece && other !== task && !missingFor(other, mind),
  )) {
    const allowed = solve(earlier, mind);
    const both = cells.filter((cell) => allowed.includes(cell));
    if (both.length > 0) [cells, rivals] = [both, allowed];
  }
  return { cells, rivals };
}

/** Carries out the first order that can be. `leaving` are pieces that the rest of the message is about to move. */
function advance(mind: Mind, leaving: readonly Piece[]): Mind | null {
  for (const task of mind.open) {
    const { piece, phrases } = task;
    const own = mind.grid[piece];
    const missing = missingFor(task, mind);
    if (missing) {
      const turned = own && !leaving.includes(missing) && inverted(task, missing);
      if (turned) return { ...mind, open: mind.open.map((other) => (other === task ? turned : other)) };
      continue;
    }
    if (mind.open.find((other) => other.piece === piece && !missingFor(other, mind)) !== task || has(phrases, 'doubt'))
      continue;
    const { cells, rivals } = candidatesFor(task, mind);
    const unmoved = says(phrases, 'wrong') && cells.length > 1 ? cells.filter((cell) => cell !== own) : cells;
    if (own && unmoved.includes(own)) return moved(mind, piece, own, task);
    const isFree = (cell: Cell) =>
      [undefined, ...(cells.length === 1 ? leaving : [])].includes(occupantOf(cell, piece, mind.grid));
    const [cell, ...others] = unmoved.filter((fit) => isFree(fit) || says(phrases, 'oust'));
    if (!cell || others.length > 0) continue;
    return says(phrases, 'oust') ? ousting(mind, piece, cell, task) : moved(mind, piece, cell, task, rivals);
  }
  return null;
}

function settled(mind: Mind, leaving: readonly Piece[] = []): Mind {
  const next = advance(mind, leaving);
  return next ? settled(next, leaving) : mind;
}

function questionAbout(task: Task, mind: Mind): Question {
  const { piece, phrases } = task;
  const missing = missingFor(task, mind);
  const [doubt] = only('doubt', phrases);
  if (missing && !doubt) return { text: ask.waitingFor(missing, piece), piece: missing };
  const { cells } = candidatesFor(task, mind);
  const free = cells.filter((cell) => !occupantOf(cell, piece, mind.grid));
  const [first] = cells;
  if (doubt) {
    const offer = free.length === 1 ? free[0] : undefined;
    return { text: ask.notUnderstood(doubt.word, piece, offer), piece, offer };
  }
  const [landmark, ...otherLandmarks] = new Set(landmarksIn(phrases));
  const origin = mind.grid[landmark ?? piece];
  if (!first && !origin && !has(phrases, 'region', 'side'))
    return { text: ask.fromWhere(piece), piece, unfinished: task };
  const occupant = first && cells.length === 1 && occupantOf(first, piece, mind.grid);
  if (occupant) return { text: ask.taken(piece, occupant), piece, offer: first };
  if (free.length === 0) return { text: ask.nothingFits(piece), piece };
  const isRay =
    origin &&
    otherLandmarks.length === 0 &&
    has(phrases, 'step') &&
    only('step', phrases).every(({ count }) => count === null);
  const nearest = free.filter(
    (cell) => origin && stepsBetween(origin, cell) === new Set(only('step', phrases).map(({ axis }) => axis)).size,
  );
  const [offer] = isRay && nearest.length === 1 ? nearest : [];
  if (offer) return { text: ask.howFar(piece, landmark), piece, offer };
  return { text: ask.whichOf(piece, free), piece, countFrom: edgeAt({ axis: varies(0, free) ? 0 : 1, sign: -1 }) };
}

/** An answer that can't stand alone, such as "two" or "the left one", is the rest of the clue that was asked about. */
function joined(task: Task, mind: Mind, question: Question | null): Task {
  const asked = mind.open.find((other) => other.piece === task.piece && !missingFor(other, mind));
  const { phrases } = task;
  const isCorner =
    task.isNamed &&
    only('side', phrases).length > 1 &&
    !says([...phrases, ...(asked?.phrases ?? [])], 'choice', 'middle');
  if (!asked || isCorner || has(phrases, 'region', 'figure') || landmarksIn(phrases).length > 0) return task;
  const isBareCount = has(phrases, 'distance') && !has(phrases, 'anchor', 'step');
  const counted = isBareCount && question?.countFrom ? [anchoredAt(question.countFrom)] : [];
  const whole = { ...asked, phrases: [...asked.phrases, PAUSE, ...phrases, ...counted] };
  return solve(whole, mind).length > 0 ? whole : task;
}

function swapped(mind: Mind, { piece, phrases, previous }: Task): Mind {
  const other = landmarksIn(phrases)[0] ?? previous ?? mind.recent.find((recent) => recent !== piece);
  if (!other) return { ...mind, question: { text: ask.WHICH_PIECE, piece: null } };
  if (!mind.grid[piece] && !mind.grid[other]) return { ...mind, question: { text: ask.whereDoes(piece), piece } };
  return moved(moved(mind, piece, mind.grid[other]), other, mind.grid[piece]);
}

const isOrder = (phrases: readonly Phrase[]) => locates(phrases) || says(phrases, 'reverse', 'undo');

function obey(mind: Mind, task: Task, asked: Question | null, leaving: readonly Piece[]): Mind {
  const { piece, phrases, isNamed } = task;
  const offer = asked?.piece === piece ? asked.offer : undefined;
  if (says(phrases, 'swap')) return swapped(mind, task);
  if (isOrder(phrases)) return settled({ ...mind, open: [joined(task, mind, asked), ...mind.open] }, leaving);
  if (says(phrases, 'off')) return moved(mind, piece, null);
  if (offer && says(phrases, 'yes') && !says(phrases, 'wrong')) return ousting(mind, piece, offer);
  if (says(phrases, 'stay') || (says(phrases, 'yes') && mind.grid[piece] && isNamed))
    return moved(mind, piece, mind.grid[piece]);
  if (offer && says(phrases, 'wrong')) {
    const except: Phrase = { kind: 'except', phrases: [{ kind: 'region', cells: [offer] }] };
    return settled({ ...mind, open: [joined({ ...task, phrases: [except] }, mind, asked), ...mind.open] });
  }
  const isLost = says(phrases, 'wrong') || (isNamed && !says(phrases, 'yes'));
  return isLost ? { ...mind, question: { text: ask.whereDoes(piece), piece } } : mind;
}

/** A bare name answers "which piece?" and "from where?". */
function completing(orders: readonly Order[], asked: Question | null): readonly Order[] {
  const [answer, ...rest] = orders;
  const unfinished = asked?.unfinished;
  if (!unfinished || !answer) return orders;
  const isName = answer.piece && answer.isNamed && !locates(answer.phrases);
  if (!unfinished.piece) return isName ? [{ ...unfinished, piece: answer.piece }, ...rest] : orders;
  const anchors = isName && answer.piece ? [anchoredAt(answer.piece)] : only('anchor', answer.phrases);
  if (anchors.length === 0 || has(answer.phrases, 'step', 'relation', 'distance')) return orders;
  return [{ ...unfinished, phrases: [...unfinished.phrases, ...anchors] }, ...rest];
}

/** Doubtful and impossible orders are asked about once. Kept, they could only mislead. */
function worthKeeping(task: Task, mind: Mind): boolean {
  return !has(task.phrases, 'doubt') && (missingFor(task, mind) !== undefined || solve(task, mind).length > 0);
}

export function hear(earlier: Mind, message: string): Mind {
  const asked = earlier.question;
  const fresh: Mind = { ...earlier, before: earlier.grid, question: null, isApproved: false };
  if (message.includes('█')) return { ...fresh, question: { text: ask.BLACKED, piece: null } };

  const phrases = phrasesOf(message);
  const orders = completing(ordersOf(phrases, asked?.piece ? [asked.piece, ...earlier.recent] : earlier.recent), asked);
  const isBusy = orders.some((order) => isOrder(order.phrases) || says(order.phrases, 'off', 'swap'));
  let mind = fresh;
  for (const [index, order] of orders.entries()) {
    const { piece } = order;
    const leaving = orders
      .slice(index + 1)
      .flatMap((later) => (isOrder(later.phrases) || says(later.phrases, 'off') ? (later.piece ?? []) : []));
    if (piece) {
      const heard = obey(mind, { ...order, piece }, asked, leaving);
      // A name dropped in passing, beside a real clue, needs no question.
      const isAside = isBusy && !isOrder(order.phrases) && !says(order.phrases, 'swap');
      mind = {
        ...heard,
        question: isAside ? mind.question : heard.question,
        recent: [...new Set([piece, ...mind.recent])],
      };
    } else if (isOrder(order.phrases) || says(order.phrases, 'off', 'swap')) {
      mind = { ...mind, question: { text: ask.WHICH_PIECE, piece: null, unfinished: order } };
    }
  }
  mind = settled(mind);

  const isApproved = !isBusy && !mind.question && says(phrases, 'yes', 'stay');
  // An old open order is raised again only once the message's own business is done.
  const task = mind.open.find((open) => !earlier.open.includes(open)) ?? mind.open[0];
  const idle = isBusy || isApproved ? null : { text: ask.WHAT_NEXT, piece: null };
  const question = mind.question ?? (task ? questionAbout(task, mind) : idle);
  return {
    ...mind,
    question,
    isApproved,
    open: mind.open.filter((open) => worthKeeping(open, mind)).slice(0, MOST_OPEN),
  };
}
