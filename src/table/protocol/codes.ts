/** The two names of a table, a short code for people and a long id for links, as they are typed and pasted. */

import { likeness, plain, Refusal, series } from '#base';
import { message } from './messages/index.ts';

/** No vowels, so no words; no digits and no L, so nothing to mistake for something else. */
export const CODE_ALPHABET = 'BCDFGHJKMNPQRSTVWXZ';
export const CODE_LENGTH = 5;
export const ID_LENGTH = 24;

const CODE_LETTERS = new RegExp(`^[${CODE_ALPHABET}]+$`);
const TABLE_LINK = new RegExp(`#/(?:table|tv)/([a-z0-9]{${ID_LENGTH}})(?![a-z0-9])(\\?[\\w-]+=[\\w%&=-]+)?`, 'i');
const CODE_LINK = /#\/(?:join|watch)\/([\p{LC}\d]+)/iu;
/** Anything longer is not a mistyped code. */
const LONGEST_ATTEMPT = 2 * CODE_LENGTH;

/** A code in any case, width or keyboard's letters, and perhaps spaced out. */
export function readCode(typed: string): string {
  return likeness(typed)
    .toUpperCase()
    .replace(/[^\p{L}\d]/gu, '');
}

/** `query` is what follows the id in a link, such as the key in an owner's private one. */
export type Invitation = { readonly id: string; readonly query?: string } | { readonly code: string };

/** The table that a code or a link leads to, alone or in a sentence. */
export function readInvitation(typed: string): Invitation {
  // A mail filter wraps a link in one of its own, and escapes it.
  const text = plain(typed).replace(/%23/g, '#').replace(/%2F/gi, '/');
  const [, id, query] = text.match(TABLE_LINK) ?? [];
  if (id) return { id: id.toLowerCase(), query };
  const [, linked] = text.match(CODE_LINK) ?? [];
  if (linked) return { code: readCode(linked) };

  // Other links are left out, since "https" could be a code.
  const codes = codesIn(text.replace(/https?:\/\/\S*/gi, ' '));
  if (codes.length > 1) throw new Refusal('ambiguous', message('code.many', { codes: series(codes) }));
  const code = codes[0] ?? readCode(text);
  if (code !== '' && code.length <= LONGEST_ATTEMPT) return { code };
  throw new Refusal('no-such-code', message('code.none', { length: CODE_LENGTH }));
}

/** Words that are codes or, failing that, runs of words that spell one out. */
function codesIn(text: string): string[] {
  const words = (text.match(/[\p{LC}\d']+/gu) ?? []).map(readCode);
  const runs = words
    .map((word) => (CODE_LETTERS.test(word) ? word : ' '))
    .join('')
    .split(' ');
  const isCode = (word: string) => word.length === CODE_LENGTH && CODE_LETTERS.test(word);
  return [...new Set((words.some(isCode) ? words : runs).filter(isCode))];
}
