/**
 * The builder's side of the conversation. It hears one message at a time, keeps each order until it can be carried out,
 * and moves a piece only when exactly one free square fits and nothing in the message was left over. Otherwise it asks.
 */
import { PIECES, type Piece } from '../../cards/grid.ts';
import { parsed } from '../english/parser.ts';
import * as ask from '../english/questions.ts';
import { amended, isSorry } from '../meaning/corrections.ts';
import { ordersOf } from '../meaning/orders.ts';
import {
  anchoredAt,
  has,
  isOrder,
  landmarksIn,
  locates,
  movesAPiece,
  type Order,
  only,
  PAUSE,
  type Phrase,
  says,
  type Task,
} from '../meaning/phrases.ts';
import { solve } from '../meaning/readings.ts';
import { questionAbout } from './asking.ts';
import { approves, checking, isInDoubt, objects } from './doubts.ts';
import { deduced, type Mind, missingFor, moved, ousting, type Question, settled, unstacked } from './knowledge.ts';

/** These bound the work that a muddled conversation can cause. Each is well above what a whole card needs. */
const MOST_WORDS = 180;
const MOST_NAMES = 20;
const MOST_OPEN_FOR_A_PIECE = 3;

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

function keeping(task: Task, mind: Mind): Mind {
  const forgotten = mind.open.filter(({ piece }) => piece === task.piece).slice(MOST_OPEN_FOR_A_PIECE - 1);
  return { ...mind, open: [task, ...mind.open.filter((open) => !forgotten.includes(open))] };
}

function swapped(mind: Mind, { piece, phrases, previous }: Task): Mind {
  const other = landmarksIn(phrases)[0] ?? previous ?? mind.recent.find((recent) => recent !== piece);
  if (!other) return { ...mind, question: { text: ask.WHICH_PIECE, piece: null } };
  if (!mind.grid[piece] && !mind.grid[other]) return { ...mind, question: { text: ask.whereDoes(piece), piece } };
  return moved(moved(mind, piece, mind.grid[other]), other, mind.grid[piece]);
}

function obey(mind: Mind, task: Task, asked: Question | null, leaving: readonly Piece[]): Mind {
  const { piece, phrases, isNamed } = task;
  const offer = (asked?.piece === piece && asked.offer) || {};
  const offered = offer[piece];
  if (says(phrases, 'swap')) return swapped(mind, task);
  if (isOrder(phrases)) return settled(keeping(joined(task, mind, asked), mind), leaving);
  if (says(phrases, 'off')) return moved(mind, piece, null);
  if (offered !== undefined && says(phrases, 'yes') && !objects(phrases)) {
    return PIECES.filter((one) => one in offer).reduce((next, one) => ousting(next, one, offer[one] ?? null), mind);
  }
  if (says(phrases, 'stay') || (says(phrases, 'yes') && mind.grid[piece] && isNamed))
    return moved(mind, piece, mind.grid[piece]);
  if (offered && says(phrases, 'wrong') && mind.open.some((open) => open.piece === piece)) {
    const except: Phrase = { kind: 'except', phrases: [{ kind: 'region', cells: [offered] }] };
    return settled(keeping(joined({ ...task, phrases: [except] }, mind, asked), mind));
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

/** "Sorry, I meant B" and "no, below" take back the last move, and give its clue again with that one thing changed. */
function retracted(mind: Mind, [order, ...others]: readonly Order[]): [Mind, Order[]] | null {
  const [piece] = mind.recent;
  const trail = piece && mind.trails[piece];
  if (!piece || !trail || !order?.piece || others.length > 0 || trail.clue.length === 0) return null;
  const undone = { ...mind, grid: { ...mind.grid, [piece]: trail.from } };
  const fix = order.phrases.filter((phrase) => locates([phrase]));
  if (order.piece !== piece) {
    const isBare = fix.length === 0 && only('signal', order.phrases).every(({ signal }) => signal === 'wrong');
    return isBare && !landmarksIn(trail.clue).includes(order.piece)
      ? [undone, [{ ...order, phrases: trail.clue }]]
      : null;
  }
  const ways = [...only('step', trail.clue), ...only('side', trail.clue)];
  const turnsRound = (phrase: Phrase) =>
    (phrase.kind === 'side' || (phrase.kind === 'step' && phrase.count === null)) &&
    ways.some(({ axis, sign }) => axis === phrase.axis && sign === -phrase.sign);
  const isDetail = (phrase: Phrase) =>
    turnsRound(phrase) || phrase.kind === 'anchor' || (phrase.kind === 'distance' && ways.length === 1);
  const isStuck =
    has(fix, 'step') && solve({ ...order, piece }, mind).length === 0 && landmarksIn(trail.clue).length > 0;
  if (fix.length !== 1 || !(fix.every(isDetail) || isStuck) || says(order.phrases, 'more', 'move')) return null;
  return [undone, [{ ...order, phrases: amended(trail.clue, fix) }]];
}

/** An impossible order is asked about once. Kept, it could only mislead. */
function worthKeeping(task: Task, mind: Mind): boolean {
  return missingFor(task, mind) !== undefined || solve(task, mind).length > 0;
}

function obeyAll(start: Mind, orders: readonly Order[], asked: Question | null): Mind {
  let mind = start;
  for (const [index, order] of orders.entries()) {
    const { piece } = order;
    if (!piece) {
      if (movesAPiece(order)) mind = { ...mind, question: { text: ask.WHICH_PIECE, piece: null, unfinished: order } };
      continue;
    }
    const leaving = orders.slice(index + 1).filter(({ phrases }) => isOrder(phrases) || says(phrases, 'off'));
    const heard = obey(
      mind,
      { ...order, piece },
      asked,
      leaving.flatMap((later) => later.piece ?? []),
    );
    // A name dropped in passing, beside a real clue, needs no question.
    const isAside = orders.some(movesAPiece) && !isOrder(order.phrases) && !says(order.phrases, 'swap');
    mind = {
      ...heard,
      question: isAside ? mind.question : heard.question,
      recent: [...new Set([piece, ...mind.recent])],
    };
  }
  return unstacked(deduced(settled(mind)));
}

/** The message's own business comes first, then older orders, and then a piece that was named and left unplaced. */
function unsettled(mind: Mind, earlier: Mind, orders: readonly Order[]): Question | null {
  const task = mind.open.find((open) => !earlier.open.includes(open)) ?? mind.open[0];
  if (task) return questionAbout(task, mind);
  const named = orders.filter(({ isNamed, phrases }) => isNamed && !says(phrases, 'off', 'swap'));
  const piece = named.map((order) => order.piece).find((one) => one && !mind.grid[one]);
  return piece ? { text: ask.whereDoes(piece), piece } : null;
}

/** The reply to a message that holds no order. */
function prompt(phrases: readonly Phrase[]): Question | null {
  if (objects(phrases)) return { text: ask.WHAT_TO_CHANGE, piece: null };
  return says(phrases, 'yes', 'stay') ? null : { text: ask.WHAT_NEXT, piece: null };
}

export function hear(earlier: Mind, message: string): Mind {
  const asked = earlier.question;
  const start: Mind = { ...earlier, before: earlier.grid, question: null, isPraised: false, isApproved: false };
  const { length, phrases, strays } = parsed(message);
  const names = only('subject', phrases).flatMap(({ pieces }) => pieces.filter(Boolean));
  if (length > MOST_WORDS || names.length > MOST_NAMES)
    return { ...start, question: { text: ask.TOO_MUCH, piece: null } };

  const said = completing(ordersOf(phrases, { ...earlier, asked: asked?.piece ?? null }), asked);
  const takesBack = !asked && phrases.slice(0, 1).some(isSorry);
  const [undone, orders] = (takesBack && retracted(start, said)) || [start, said];
  const mind = obeyAll(undone, orders, asked);
  const isBusy = orders.some(movesAPiece) || PIECES.some((piece) => mind.grid[piece] !== earlier.grid[piece]);
  if (strays.length > 0 || (isBusy && isInDoubt(phrases, orders, earlier)))
    return checking(start, mind, orders, strays);

  const isPraised = !isBusy && !mind.question && says(phrases, 'yes', 'stay');
  const isApproved = isPraised && approves(phrases);
  const question = mind.question ?? unsettled(mind, earlier, orders) ?? (isBusy ? null : prompt(phrases));
  // Once we have asked which piece is next, a clue with no name is not about the last one.
  const recent = question?.text === ask.WHAT_NEXT && names.length === 0 ? [] : mind.recent;
  return {
    ...mind,
    question,
    isPraised,
    isApproved,
    recent,
    open: mind.open.filter((open) => worthKeeping(open, mind)),
  };
}
