/** What a team-mate wants from the director, as far as the director bot can tell. */
import type { Cell, Grid, Piece } from '../../cards/grid.ts';
import { ordersOf } from '../meaning/orders.ts';
import { has, landmarksIn, locates } from '../meaning/phrases.ts';
import { solve } from '../meaning/readings.ts';
import { finder } from '../pattern.ts';
import { TOPICS, type Topic } from './grammar/topics.ts';
import { parsed } from './parser.ts';
import { pieceOf, wordsOf } from './words.ts';

export interface Query {
  readonly topic: Topic;
  /** The piece asked about, if it was named. A landmark is not it. */
  readonly piece: Piece | undefined;
  /** The squares for which the answer to a question such as "is it under A?" is yes. Otherwise `null`. */
  readonly guess: readonly Cell[] | null;
}

const topicsAt = finder(TOPICS.map(([topic, notation]) => [notation, topic]));

/** `focus` is the piece being placed. Gives `null` for a remark that needs no answer. */
export function queryOf(message: string, grid: Grid, focus: Piece | undefined): Query | null {
  const words = wordsOf(message);
  const raised = words.flatMap((_, index) => topicsAt(words, index).map(({ value }) => value));
  const [topic] = TOPICS.find(([one]) => raised.includes(one)) ?? [];
  if (!topic) return null;
  if (words.some(({ text }) => /^(wh|how)/.test(text)))
    return { topic, piece: words.map(pieceOf).find(Boolean), guess: null };

  const statement = message.replace(/^\s*(is|does)\b/i, '');
  const { phrases, strays } = parsed(statement);
  const [order] = ordersOf(phrases, { grid, recent: focus ? [focus] : [], asked: null });
  const piece = order?.isNamed ? (order.piece ?? undefined) : undefined;
  if (!order?.piece || !locates(order.phrases) || strays.length > 0) return { topic, piece, guess: null };
  const scene = { grid: { ...grid, [order.piece]: null }, before: grid, trails: {} };
  const cells = landmarksIn(order.phrases).every((landmark) => grid[landmark])
    ? solve({ ...order, piece: order.piece }, scene)
    : [];
  const isPlain = has(order.phrases, 'anchor', 'figure', 'region') && cells.length > 0;
  return { topic, piece, guess: isPlain ? cells : null };
}
