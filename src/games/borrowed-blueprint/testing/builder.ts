import { CLASSIC } from '../cards/grid.ts';
import { hear } from '../language/meaning/builder/hearing.ts';
import { startingFrom } from '../language/meaning/builder/knowledge.ts';
import { parsed } from '../language/reading/parser.ts';
import { questionInWords } from '../language/speech/replies.ts';

export const CLASSIC_SETTING = { size: CLASSIC, names: {} };

/** What the builder knows after some messages in English, with its question in words. */
export function toldIn(setting, pieces, ...talk) {
  const start = startingFrom({ ...setting.size.empty, ...pieces }, setting.size);
  const knowledge = talk.map((text) => parsed(text, setting)).reduce(hear, start);
  return { ...knowledge, question: knowledge.question && questionInWords(knowledge.question, setting) };
}

export const told = (pieces, ...talk) => toldIn(CLASSIC_SETTING, pieces, ...talk);
