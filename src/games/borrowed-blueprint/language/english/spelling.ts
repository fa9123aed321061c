import type { Spelling } from '../tongue/tongue.ts';

type SenseOf = (word: string) => string | undefined;

/** Before any other word, "'s" is an owner's mark, or "is". */
const CONTRACTED = 'it|that|there|here|let|what|where|who|he|she|one|other|knight|horse|bishop|rook|king';

const INFLECTING = 'CHAT is move touch swap remove skip stay mirror replace continue sandwich aligned'.split(' ');

/** "Swims" and "swimming" say no more than "swim". */
function inflected(text: string, senseOf: SenseOf): string | undefined {
  const stems = [
    text.replace(/(s|ing|ed|ly)$/, ''),
    text.replace(/(ing|ed)$/, 'e'),
    text.replace(/(.)\1(ing|ed)$/, '$1'),
    text.replace(/es$/, ''),
  ];
  return stems
    .filter(({ length }) => length > 2)
    .map(senseOf)
    .find((sense) => sense && INFLECTING.includes(sense));
}

/** "Easterly", "northeastwards", "southwesternmost". */
function compassPoint(text: string, senseOf: SenseOf): string | undefined {
  const [, point, most] = /^((?:north|south)?(?:east|west)?)(?:ern|erly|wards?|bound)?(most)?$/.exec(text) ?? [];
  const sense = point ? senseOf(point) : undefined;
  return sense && most ? `far ${sense}` : sense;
}

const JOINS = /^(top|bottom|upper|lower|up|down|left|right|far|row|column|next|same|one|two|three)(.{2,})$/;

/** "topleft", "rowthree". */
function runTogether(text: string, senseOf: SenseOf): string | undefined {
  const senses = JOINS.exec(text)
    ?.slice(1)
    .map((part) => senseOf(part) ?? 'CHAT');
  return senses && !senses.includes('CHAT') && !senses.includes('UNKNOWN') ? senses.join(' ') : undefined;
}

export const spelling: Spelling = {
  token: String.raw`\b(?:e\.g|i\.e)\b\.?|(?:${CONTRACTED})'s\b|\p{L}+(?='s\b)|'s\b|\b[b-h](?=s (?:row|col|line|left|right|place|spot))|\p{L}+(?:'\p{L}+)*|\d+(?:st|nd|rd|th)\b`,
  textOf: (token, before) => (token === "'s" || (token === 's' && /\p{L}/u.test(before)) ? "'s" : undefined),
  derived: (text, senseOf) => inflected(text, senseOf) ?? compassPoint(text, senseOf) ?? runTogether(text, senseOf),

  /** A word's consonants as they sound, which a child who spells by ear gets right: "abuv", "midul", "skware". */
  soundOf(word) {
    const heard = word
      .replace(/ph/g, 'f')
      .replace(/gh|(?<=in)g$/g, '')
      .replace(/a$/, 'er')
      .replace(/c(?=[eiy])|z/g, 's')
      .replace(/[ckq]+[uw]?/g, 'k')
      .replace(/dg/g, 'j');
    return heard.replace(/(.)\1/g, '$1').replace(/(?<!^)[aeiouy]/g, '');
  },
};
