/** A sign that says something, such as an arrow or the `_` for a gap, is a word too. A hyphen joins nothing. */
const WORD = /[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?|[\p{S}_]/gu;

export function wordCount(text: string): number {
  return text.match(WORD)?.length ?? 0;
}
