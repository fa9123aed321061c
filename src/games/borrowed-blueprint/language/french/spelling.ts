import type { Spelling } from '../tongue/tongue.ts';

const ORDINAL = '(?:i?eme|i?ere?|re|nde?|me|e)';
const VERB_ENDING = /(?:e?(?:ons|ant|ai[st])|er(?:ai[st]?|as?|ez)|ent|ez|e{1,2}s?)$/;

export const spelling: Spelling = {
  // An elided word is a token of its own: the "d'" of "d'une", which is not piece D.
  token: String.raw`\b(?:\p{L}*qu|[cdjlmnst])'(?=[\p{L}\d])|\d+${ORDINAL}\b`,

  derived(text, senseOf) {
    const [, nth] = /^(\d+)\D/.exec(text) ?? [];
    if (nth) return nth + (['st', 'nd', 'rd'][Number(nth) - 1] ?? 'th');
    const singular = text.replace(/[sx]$/, '');
    const forms = [singular, text.replace(VERB_ENDING, 'er'), singular.replace(/e$/, '')];
    return forms
      .filter(({ length }) => length > 2)
      .map(senseOf)
      .find((sense) => sense && !/^\d+$/.test(sense));
  },

  // Vowels count, since they alone part "dessus" from "dessous".
  soundOf: (word) =>
    word
      .replace(/e?au/g, 'o')
      .replace(/[sc]h/g, 'S')
      .replace(/c(?=[eiy])|x|z/g, 's')
      .replace(/qu?|c/g, 'k')
      .replace(/g(?=[eiy])/g, 'j')
      .replace(/[ae][nm](?![aeiounm])/g, 'A')
      .replace(/o[iy]|[ow]a/g, 'W')
      .replace(/(.)\1/g, '$1')
      .replace(/h|(?:e[rsz]?|s)$/g, ''),
};
