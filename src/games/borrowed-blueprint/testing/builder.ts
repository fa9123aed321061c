import { EMPTY_GRID } from '../cards/grid.ts';
import { parsed } from '../language/english/parser.ts';
import { questionInWords } from '../language/english/questions.ts';
import { hear } from '../language/meaning/builder/hearing.ts';
import { startingFrom } from '../language/meaning/builder/knowledge.ts';

/** What the builder knows after some messages in English, with its question in words. */
export function told(pieces, ...talk) {
  const knowledge = talk.map(parsed).reduce(hear, startingFrom({ ...EMPTY_GRID, ...pieces }));
  return { ...knowledge, question: knowledge.question && questionInWords(knowledge.question) };
}
