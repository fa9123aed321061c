/** Runs the builder's grammar: words, then idioms, then phrases. */
import { PIECES } from '../grid.ts';
import { GLUE, type Match, type Production, STAGES } from './grammar.ts';
import { IDIOMS } from './idioms.ts';
import type { Phrase } from './meaning.ts';
import { type Rule, rewriter, type Tagged } from './pattern.ts';
import { tagsOf, wordsOf } from './words.ts';

interface Term extends Tagged {
  readonly text: string;
  readonly sense: string;
  readonly phrase?: Phrase;
}

const WAYS: Readonly<Record<string, Match['ways'][number]>> = {
  left: { axis: 0, sign: -1 },
  right: { axis: 0, sign: 1 },
  ...Object.fromEntries(['up', 'above', 'top', 'higher'].map((way) => [way, { axis: 1, sign: -1 }])),
  ...Object.fromEntries(['down', 'below', 'bottom', 'lower'].map((way) => [way, { axis: 1, sign: 1 }])),
};

/** One word of an idiom's right-hand side: a literal, or something to copy from what was matched. */
function filler(word: string): (matched: readonly Term[]) => Term[] {
  const [, tag, nth = '1'] = /^([A-Z]{2,}|[a-z]+(?=\?))(\d)?/.exec(word) ?? [];
  const literal = { text: word, sense: word, tags: tagsOf(word) };
  if (word === '...') return (matched) => [...matched];
  if (!tag) return () => [literal];
  return (matched) => matched.filter(({ tags }) => tags.includes(tag)).slice(Number(nth) - 1, Number(nth));
}

function idiom(line: string): Rule<Term> {
  const [from = '', to = ''] = line.split(' =>');
  const fillers = to.split(' ').filter(Boolean).map(filler);
  return [from.trim(), (matched) => fillers.flatMap((fill) => fill(matched))];
}

function matchOf(terms: readonly Term[]): Match {
  const senses = terms.map(({ sense }) => sense);
  return {
    senses,
    things: senses.flatMap((sense) => [...PIECES, 'it' as const].filter((thing) => thing === sense)),
    numbers: senses.map((sense) => Number.parseInt(sense, 10)).filter((number) => !Number.isNaN(number)),
    ways: senses.flatMap((sense) => WAYS[sense] ?? []),
    phrases: terms.flatMap(({ phrase }) => phrase ?? []),
    has: (tag) => terms.some(({ tags }) => tags.includes(tag)),
  };
}

/** A phrase made of one word keeps that word's classes, so that a later rule can tell "below" from "down". */
function termOf(phrase: Phrase, matched: readonly Term[]): Term {
  const isPreposition = phrase.kind === 'step' && matched.at(-1)?.tags.includes('PREPOSITION');
  return { text: '', sense: '', phrase, tags: [phrase.kind.toUpperCase(), ...(isPreposition ? ['PREPOSITION'] : [])] };
}

function production([notation, build]: Production): Rule<Term> {
  return [notation, (matched) => build(matchOf(matched))?.map((phrase) => termOf(phrase, matched)) ?? null];
}

const PASSES = [
  ...IDIOMS.map((table) => rewriter(table.trim().split('\n').map(idiom))),
  ...STAGES.map((stage) => rewriter(stage.map(production))),
];

export function phrasesOf(message: string): Phrase[] {
  const terms = PASSES.reduce<Term[]>((said, pass) => pass(said), wordsOf(message));
  return terms.flatMap(({ text, sense, phrase }): Phrase[] => {
    if (phrase) return [phrase];
    return GLUE.includes(sense) ? [] : [{ kind: 'doubt', word: text, isUnknown: sense === 'UNKNOWN' }];
  });
}
