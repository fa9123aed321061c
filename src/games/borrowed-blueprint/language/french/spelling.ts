import { ordinalIn } from '../tongue/senses.ts';
import type { Spelling } from '../tongue/tongue.ts';

const ORDINAL = '(?:i?eme|i?ere?|re|nde?|me|e)';
const VERB_ENDING = /(?:e?(?:ons|ant|ai[st])|er(?:ai[st]?|as?|i?ez|ons|ont)|ent|ez|e{1,2}s?)$/;

/** What texters run into the next word, and its sense: "jcrois", "lautre", "dune", "jusquau". */
const RUN_IN: readonly (readonly [RegExp, string])[] = [
  [/^j(?=..)|^[lst](?=[aeiouh]...)/, ''],
  [/^d(?=[aeiou]..|un$|en$|la$)/, 'of '],
  [/^jusqu/, 'until '],
  [/^qu(?=il|elle|on)/, 'that '],
  [/^a(?=cote|gauche|droite)|^[ao]u?(?=dess)/, 'to '],
  [/^en(?=haut|bas|dess|face)/, 'on '],
];

function runIn(text: string, senseOf: (word: string) => string | undefined): string | undefined {
  const [opening, before] = RUN_IN.find(([pattern]) => pattern.test(text)) ?? [];
  const sense = opening && senseOf(text.replace(opening, ''));
  return sense ? before + sense : undefined;
}

export const spelling: Spelling = {
  contractions: new Map(Object.entries({ d: 'de', du: 'de le', des: 'de les', au: 'a le', aux: 'a les' })),
  // An elided word is a token of its own: the "d'" of "d'une", which is not piece D.
  token: String.raw`\b(?:\p{L}*qu|[cdjlmnst])'(?=[\p{L}\d])|\d+${ORDINAL}\b|\d+ i?(?:eme|ere?)\b`,

  derived(text, senseOf) {
    const nth = ordinalIn(text);
    if (nth) return nth;
    const singular = text.replace(/[sx]$/, '');
    const forms = [singular, text.replace(VERB_ENDING, 'er'), singular.replace(/e$/, '')];
    const inflected = forms
      .filter(({ length }) => length > 2)
      .map(senseOf)
      .find((sense) => sense && !/^\d+$/.test(sense));
    return inflected ?? runIn(text, senseOf);
  },

  // Vowels count, since they alone part "dessus" from "dessous".
  soundOf: (word) =>
    word
      .replace(/e?au/g, 'o')
      .replace(/[ae]i/g, 'e')
      .replace(/[sc]h/g, 'S')
      .replace(/c(?=[eiy])|x|z/g, 's')
      .replace(/qu?|c/g, 'k')
      .replace(/g(?=[eiy])/g, 'j')
      .replace(/[ae][nm](?![aeiounm])/g, 'A')
      .replace(/o[iy]|[ow]a/g, 'W')
      .replace(/(.)\1/g, '$1')
      .replace(/h|(?:e[rsz]?|s)$/g, ''),
};
