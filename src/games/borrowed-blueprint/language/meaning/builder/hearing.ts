/**
 * The builder's side of the conversation. It hears one message at a time, keeps each order until it can be carried out,
 * and moves a piece only when exactly one free square fits and nothing in the message was left over. Otherwise it asks.
 */

import { differing, type Piece } from '../../../cards/grid.ts';
import { amended, gist, isSorry, recounts } from '../corrections.ts';
import { ordersOf } from '../orders.ts';
import {
  anchoredAt,
  has,
  isLocating,
  isOrder,
  landmarksIn,
  locates,
  movesAPiece,
  type Order,
  only,
  PAUSE,
  type Parse,
  type Phrase,
  says,
  type Task,
} from '../phrases.ts';
import { solve } from '../readings.ts';
import { questionAbout } from './asking.ts';
import { approves, checking, isInDoubt, objects } from './doubts.ts';
import { spelledOut } from './ellipsis.ts';
import { deduced, type Knowledge, missingFor, moved, ousting, readyFor, settled, unstacked } from './knowledge.ts';
import type { Question } from './questions.ts';

/** These bound the work that a muddled conversation can cause. Each is well above what a whole card needs. */
const MOST_WORDS = 180;
const MOST_NAMES = 20;
const MOST_OPEN_FOR_A_PIECE = 3;

/** An answer that can't stand alone, such as "two" or "the left one", is the rest of the clue that was asked about. */
function joined(task: Task, known: Knowledge, question: Question | null): Task {
  const [asked] = readyFor(task.piece, known);
  const { phrases } = task;
  const isCorner =
    task.isNamed &&
    only('side', phrases).length > 1 &&
    !says([...phrases, ...(asked?.phrases ?? [])], 'choice', 'middle');
  if (!asked || isCorner || has(phrases, 'region', 'figure') || landmarksIn(phrases).length > 0) return task;
  const isBareCount = has(phrases, 'distance') && !has(phrases, 'anchor', 'step');
  const counted = isBareCount && question?.countFrom ? [anchoredAt(question.countFrom)] : [];
  const whole = { ...asked, phrases: [...asked.phrases, PAUSE, ...phrases, ...counted] };
  return solve(whole, known).length > 0 ? whole : task;
}

function keeping(task: Task, known: Knowledge): Knowledge {
  const forgotten = known.open.filter(({ piece }) => piece === task.piece).slice(MOST_OPEN_FOR_A_PIECE - 1);
  return { ...known, open: [task, ...known.open.filter((open) => !forgotten.includes(open))] };
}

function swapped(known: Knowledge, { piece, phrases, previous }: Task): Knowledge {
  const other = landmarksIn(phrases)[0] ?? previous ?? known.recent.find((recent) => recent !== piece);
  if (!other) return { ...known, question: { kind: 'which-piece', piece: null } };
  if (!known.grid[piece] && !known.grid[other]) return { ...known, question: { kind: 'where', piece } };
  return moved(moved(known, piece, known.grid[other]), other, known.grid[piece]);
}

function obey(known: Knowledge, task: Task, asked: Question | null, leaving: readonly Piece[]): Knowledge {
  const { piece, phrases, isNamed } = task;
  const offer = (asked?.piece === piece && asked.offer) || {};
  const offered = offer[piece];
  if (says(phrases, 'swap')) return swapped(known, task);
  if (isOrder(phrases)) return settled(keeping(joined(task, known, asked), known), leaving);
  if (says(phrases, 'off')) return moved(known, piece, null);
  if (offered !== undefined && says(phrases, 'yes') && !objects(phrases)) {
    return known.size.pieces
      .filter((one) => one in offer)
      .reduce((next, one) => ousting(next, one, offer[one] ?? null), known);
  }
  if (says(phrases, 'stay') || (says(phrases, 'yes') && known.grid[piece] && isNamed))
    return moved(known, piece, known.grid[piece]);
  if (offered && says(phrases, 'wrong') && known.open.some((open) => open.piece === piece)) {
    const except: Phrase = { kind: 'except', phrases: [{ kind: 'region', cells: [offered] }] };
    return settled(keeping(joined({ ...task, phrases: [except] }, known, asked), known));
  }
  const isLost = says(phrases, 'wrong') || (isNamed && !says(phrases, 'yes'));
  return isLost ? { ...known, question: { kind: 'where', piece } } : known;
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

/** "Sorry, I meant B" and "no, below" take back the last move, and give its clue again with that one thing changed. */
function retracted(known: Knowledge, [order, ...others]: readonly Order[]): [Knowledge, Order[]] | null {
  const [piece] = known.recent;
  const lastMove = piece && known.lastMoves[piece];
  if (!piece || !lastMove || !order?.piece || others.length > 0 || lastMove.clue.length === 0) return null;
  const undone = { ...known, grid: { ...known.grid, [piece]: lastMove.from } };
  const fix = order.phrases.filter(isLocating);
  if (order.piece !== piece) {
    const isBare =
      (fix.length === 0 || gist(order) === gist({ phrases: lastMove.clue })) &&
      only('signal', order.phrases).every(({ signal }) => signal === 'wrong');
    return isBare && !landmarksIn(lastMove.clue).includes(order.piece)
      ? [undone, [{ ...order, phrases: lastMove.clue }]]
      : null;
  }
  const ways = [...only('step', lastMove.clue), ...only('side', lastMove.clue)];
  // "No, lower" compares with where the piece is, and does not make "top" into "bottom".
  const turnsRound = (phrase: Phrase) =>
    (phrase.kind === 'side' || (phrase.kind === 'step' && phrase.count === null && !phrase.isWide)) &&
    ways.some(({ axis, sign }) => axis === phrase.axis && sign === -phrase.sign);
  const isDetail = (phrase: Phrase) =>
    turnsRound(phrase) ||
    recounts(lastMove.clue, phrase) ||
    phrase.kind === 'anchor' ||
    (phrase.kind === 'distance' && ways.length === 1);
  const isStuck =
    has(fix, 'step') && solve({ ...order, piece }, known).length === 0 && landmarksIn(lastMove.clue).length > 0;
  // "No, just below" after "just above" changes only the way.
  const news =
    says(lastMove.clue, 'just') && fix.some(turnsRound) ? fix.filter((phrase) => !says([phrase], 'just')) : fix;
  if (news.length !== 1 || !(news.every(isDetail) || isStuck) || says(order.phrases, 'more', 'move')) return null;
  return [undone, [{ ...order, phrases: amended(lastMove.clue, fix) }]];
}

function obeyAll(start: Knowledge, orders: readonly Order[], asked: Question | null): Knowledge {
  let known = start;
  for (const [index, order] of orders.entries()) {
    const { piece } = order;
    if (!piece) {
      if (movesAPiece(order)) known = { ...known, question: { kind: 'which-piece', piece: null, unfinished: order } };
      continue;
    }
    const later = orders.slice(index + 1).filter(({ phrases }) => isOrder(phrases) || says(phrases, 'off'));
    const leaving = later.flatMap((other) => other.piece ?? []);
    const heard = obey(known, { ...order, piece }, asked, leaving);
    // A name dropped in passing, beside a real clue, needs no question.
    const isAside = orders.some(movesAPiece) && !isOrder(order.phrases) && !says(order.phrases, 'swap');
    const question = isAside ? known.question : heard.question;
    known = { ...heard, question, recent: [...new Set([piece, ...known.recent])] };
  }
  return unstacked(deduced(settled(known)));
}

/** The message's own business comes first, then older orders, and then a piece that was named and left unplaced, or told to move in vain. */
function unsettled(known: Knowledge, earlier: Knowledge, orders: readonly Order[]): Question | null {
  const task = known.open.find((open) => !earlier.open.includes(open)) ?? known.open[0];
  if (task) return questionAbout(task, known);
  const named = orders.filter(({ isNamed, phrases }) => isNamed && !says(phrases, 'off', 'swap'));
  const isIdle = (piece: Piece, { phrases }: Order) =>
    says(phrases, 'move') && locates(phrases) && known.grid[piece] === earlier.grid[piece];
  const piece = named.find((order) => order.piece && (!known.grid[order.piece] || isIdle(order.piece, order)))?.piece;
  return piece ? { kind: 'where', piece } : null;
}

/** The reply to a message that holds no order. */
function prompt(phrases: readonly Phrase[]): Question | null {
  if (objects(phrases)) return { kind: 'what-to-change', piece: null };
  return says(phrases, 'yes', 'stay') ? null : { kind: 'what-next', piece: null };
}

export function hear(earlier: Knowledge, { length, phrases, strays, isForeign, isFaulty }: Parse): Knowledge {
  const asked = earlier.question;
  const start: Knowledge = {
    ...earlier,
    before: earlier.grid,
    question: null,
    isPraised: false,
    isApproved: false,
    wasFaulty: isFaulty,
  };
  if (isForeign) return { ...start, question: { kind: 'other-language', piece: null } };
  const names = only('subject', phrases).flatMap(({ pieces }) => pieces.filter(Boolean));
  if (length > MOST_WORDS || names.length > MOST_NAMES)
    return { ...start, question: { kind: 'too-much', piece: null } };

  const said = completing(spelledOut(ordersOf(phrases, { ...earlier, asked: asked?.piece ?? null }), earlier), asked);
  const takesBack =
    !asked &&
    phrases
      .filter((phrase) => !says([phrase], 'wrong'))
      .slice(0, 1)
      .some(isSorry);
  const meant = said.filter((order) => order.isNamed || movesAPiece(order));
  const [undone, orders] = (takesBack && retracted(start, meant)) || [start, said];
  const known = obeyAll(undone, orders, asked);
  const isBusy = orders.some(movesAPiece) || differing(known.grid, earlier.grid).length > 0;
  if (strays.length > 0 || (isBusy && isInDoubt(phrases, orders, earlier)))
    return checking(start, known, orders, strays);

  const isPraised = !isBusy && !known.question && says(phrases, 'yes', 'stay');
  const isApproved = isPraised && approves(phrases);
  const question = known.question ?? unsettled(known, earlier, orders) ?? (isBusy ? null : prompt(phrases));
  // Once we have asked which piece is next, a clue with no name is not about the last one.
  const recent = question?.kind === 'what-next' && names.length === 0 ? [] : known.recent;
  // An impossible order is asked about once. Kept, it could only mislead.
  const open = known.open.filter((task) => missingFor(task, known) || solve(task, known).length > 0);
  return { ...known, question, isPraised, isApproved, recent, open };
}
