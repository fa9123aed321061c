/** Reads a message: words, then the tongue's own passes, then the shared idioms, then phrases. */
import { LETTERS, type Size } from '../../cards/grid.ts';
import type { Parse, Phrase, Way } from '../meaning/phrases.ts';
import { matcher, type Rule, rewriter, type Tagged } from '../pattern.ts';
import { perTongue, type Setting } from '../setting.ts';
import type { Frame } from '../tongue/tongue.ts';
import { isForeign } from '../words/foreign.ts';
import { tagsOf } from '../words/lexicon.ts';
import { wordsOf } from '../words/words.ts';
import { DIRECTIONS } from './directions.ts';
import { FIGURES } from './figures.ts';
import { IDIOMS } from './idioms.ts';
import type { Match, Production } from './match.ts';
import { GLUE, LANDMARKS, PLACES, SUBJECTS } from './places.ts';

interface Term extends Tagged {
  readonly text: string;
  readonly sense: string;
  readonly phrase?: Phrase;
}

const WAYS: Readonly<Record<string, Way>> = {
  left: { axis: 0, sign: -1 },
  right: { axis: 0, sign: 1 },
  ...Object.fromEntries(['up', 'above', 'top', 'higher'].map((way) => [way, { axis: 1, sign: -1 }])),
  ...Object.fromEntries(['down', 'below', 'bottom', 'lower'].map((way) => [way, { axis: 1, sign: 1 }])),
};

/** One word of an idiom's right-hand side: a literal, or something to copy from what was matched. */
function filler(word: string): (matched: readonly Term[]) => Term[] {
  const [, tag, nth = '1'] = /^([A-Z]{2,}|[a-z]+(?=\?))(\d)?/.exec(word) ?? [];
  const literal = { sense: word, tags: tagsOf(word) };
  if (word === '...') return (matched) => [...matched];
  if (word === 'unclear') return (matched) => [{ ...literal, text: matched.map(({ text }) => text).join(' ') }];
  // A sense's label is never quoted back as if it had been typed.
  if (!tag) return (matched) => [{ ...literal, text: matched.find(({ sense }) => sense === word)?.text ?? '' }];
  return (matched) => matched.filter(({ tags }) => tags.includes(tag)).slice(Number(nth) - 1, Number(nth));
}

/** A table has a rule on each line, but for blank lines and `//` comments. */
function rulesIn(table: string): string[] {
  return table.split('\n').filter((line) => !/^\s*(\/\/|$)/.test(line));
}

function idiom(line: string): Rule<Term, Size> {
  const [from = '', to = ''] = line.split(' =>');
  const fillers = to.split(' ').filter(Boolean).map(filler);
  return [from.trim(), (matched) => fillers.flatMap((fill) => fill(matched))];
}

function matchOf(terms: readonly Term[], size: Size): Match {
  const senses = terms.map(({ sense }) => sense);
  return {
    size,
    senses,
    things: senses.flatMap((sense) => [...LETTERS, 'it' as const].filter((thing) => thing === sense)),
    numbers: senses.map((sense) => Number.parseInt(sense, 10)).filter((number) => !Number.isNaN(number)),
    ways: senses.flatMap((sense) => WAYS[sense] ?? []),
    phrases: terms.flatMap(({ phrase }) => phrase ?? []),
    has: (tag) => terms.some(({ tags }) => tags.includes(tag)),
  };
}

/** Besides its kind, a phrase shows later rules how it was put: "below" or "down", "on the left" or "the left". */
function termOf(phrase: Phrase, matched: readonly Term[]): Term {
  const tags = [phrase.kind.toUpperCase()];
  if (phrase.kind === 'relation') tags.push(phrase.relation.toUpperCase());
  if (phrase.kind === 'step' && matched.at(-1)?.tags.includes('PREPOSITION')) tags.push('PREPOSITION');
  if (matched[0]?.sense === 'on') tags.push('ON');
  return { text: '', sense: '', phrase, tags };
}

function production([notation, build]: Production): Rule<Term, Size> {
  return [notation, (matched, size) => build(matchOf(matched, size))?.map((phrase) => termOf(phrase, matched)) ?? null];
}

const idioms = (table: string) => rewriter(rulesIn(table).map(idiom));

function framed({ cues, table }: Frame): ReturnType<typeof idioms> {
  const [isCue, pass] = [matcher(cues), idioms(table)];
  return (terms, size) => (terms.some((_, index) => isCue(terms, index)) ? pass(terms, size) : [...terms]);
}

const STAGES = [FIGURES, DIRECTIONS, PLACES, LANDMARKS, SUBJECTS].map((stage) => rewriter(stage.map(production)));

const grammarOf = perTongue(({ grammar }) => ({
  tidying: grammar.passes.map((pass) => (typeof pass === 'string' ? idioms(pass) : framed(pass))),
  reading: [
    ...(['references', 'wording', 'landmarks'] as const).map((pass) =>
      idioms((grammar.idioms?.[pass] ?? '') + IDIOMS[pass]),
    ),
    ...STAGES,
  ],
  isMistake: matcher(['MISSPELT', ...grammar.mistakes]),
}));

const isStrange = ({ sense }: Term) => sense === 'UNKNOWN' || sense === 'unclear';

/** "The red circle", "red A" and "le A rouge" are one piece. */
function isDescribing({ sense, tags }: Term, index: number, all: readonly Term[]): boolean {
  const [before, next] = [all[index - 1], all[index + 1]];
  return tags.includes('NAME') && (next?.sense === sense || (before?.sense === sense && !before.tags.includes('NAME')));
}

export function parsed(message: string, setting: Setting): Parse {
  const { tidying, reading, isMistake } = grammarOf(setting);
  const words = wordsOf(message, setting).filter((word, index, all) => !isDescribing(word, index, all));
  const tidied = tidying.reduce<Term[]>((said, pass) => pass(said, setting.size), words);
  const known = tidied.filter((term) => !isStrange(term));
  const terms = reading.reduce((said, pass) => pass(said, setting.size), known);
  const unused = terms.filter(({ phrase, sense }) => !phrase && !GLUE.includes(sense));
  const guessed = words.filter(({ tags }) => tags.includes('GUESS'));
  return {
    length: words.length,
    phrases: terms.flatMap(({ phrase }) => phrase ?? []),
    strays: [...tidied.filter(isStrange), ...guessed, ...unused].map(({ text }) => text),
    isForeign: isForeign(words, setting),
    isFaulty: words.some((_, index) => isMistake(words, index)),
  };
}
