/** What a team-mate wants from the director, as far as the director bot can tell. */
import type { Piece } from '../grid.ts';
import { finder } from './pattern.ts';
import { pieceOf, wordsOf } from './words.ts';

/** In the notation of `pattern.ts`. The first that matches anywhere in the message wins. */
const TOPICS = [
  ['sides', 'my|your|whose|which|whos WAY? or|, my|mine|your|yours'],
  ['sides', 'whose|whos|my|your SIDEWAYS'],
  ['sides', 'which way|side is WAY'],
  ['sides', 'perspective|viewpoint'],
  ['count', 'how many piece|more|left|to'],
  ['check', '<START is|are|does|did|like'],
  ['check', '<!or|on|the|to right ?'],
  ['check', 'good|ok|okay|there|that|it ?'],
  [
    'clue',
    '?|where|what|whats|which|how|huh|again|repeat|pardon|sorry|help|lost|confused|stuck|understand|next|not|ready|done',
  ],
] as const;

export interface Query {
  readonly topic: (typeof TOPICS)[number][0];
  /** The first piece that it names. */
  readonly piece: Piece | undefined;
}

const topicsAt = finder(TOPICS.map(([topic, notation]) => [notation, topic]));

/** `null` for a remark that needs no answer. */
export function queryOf(message: string): Query | null {
  const words = wordsOf(message);
  const raised = words.flatMap((_, index) => topicsAt(words, index).map(({ value }) => value));
  const [topic] = TOPICS.find(([one]) => raised.includes(one)) ?? [];
  return topic ? { topic, piece: words.map(pieceOf).find(Boolean) } : null;
}
