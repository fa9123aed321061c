/** How values are written: `4`, `[3,2,1]`, and for several `3,6` or `0..12:3`. */
import { plain, quote, Refusal, range, readNumber } from '#base';
import { message } from './messages/index.ts';

const LONGEST_SWEEP = 26;

/** The texts in a list, with any sweep spelt out: `from..to`, or `from..to:step`. */
export function listedIn(typed: string): string[] {
  const [grouped] = /[;；]/.test(typed) ? [] : (plain(typed).match(/(?<![\d/])\d{1,3},0\d\d(?![\d/])/) ?? []);
  if (grouped) {
    throw new Refusal(
      'ambiguous',
      message('list.ambiguous', { typed: quote(grouped), joined: grouped.replace(',', '') }),
    );
  }
  return splitList(typed)
    .filter((part) => part !== '')
    .flatMap((part) => sweep(part) ?? [part]);
}

function sweep(part: string): string[] | null {
  const [, ...ends] = withDots(plain(part)).match(/^([^:]+?)\.{2,3}([^:]+)(?::(.+))?$/) ?? [];
  const [from, to, step] = ends.map((end = '1') => readNumber(end));
  if (typeof from !== 'number' || typeof to !== 'number' || typeof step !== 'number') return null;
  const count = Math.floor(rounded((to - from) / step)) + 1;
  if (step > 0 && count >= 1 && count <= LONGEST_SWEEP) {
    return range(count).map((index) => String(rounded(from + index * step)));
  }
  throw new Refusal('malformed', message('list.badSweep', { typed: quote(part), most: LONGEST_SWEEP }));
}

/** `2-5` is a sweep too. `3-2` is how people write a list of rewards. */
function withDots(text: string): string {
  return text.replace(/^(\d+) ?[-–] ?(\d+)$/, (whole, from, to) =>
    Number(from) < Number(to) ? `${from}..${to}` : whole,
  );
}

/** Takes off the error that decimal steps pick up in binary. */
function rounded(number: number): number {
  return Number(number.toPrecision(12));
}

/** A list where there are commas or brackets, a number or JSON where it is one, and otherwise the text itself. */
export function parseValue(text: string): unknown {
  const parts = splitList(text);
  if (parts.length > 1) return parts.map(parseValue);
  const number = readNumber(text);
  try {
    return number ?? JSON.parse(text);
  } catch {
    return /^\[.*\]$/s.test(text) ? splitList(text.slice(1, -1)).map(parseValue) : text;
  }
}

export function formatValue(value: unknown): string {
  const isBare = typeof value === 'string' && /^\p{L}[^,;"[\]{}]*$/u.test(value) && parseValue(value) === value;
  return isBare ? value : JSON.stringify(value);
}

/** A value as a form's field holds it: a list has spaces between its items, and no value is blank. */
export function formatField(value: unknown): string {
  return [value ?? []].flat().join(' ');
}

export function itemsInField(text: string): unknown[] {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  return words.map((word) => (Number.isNaN(Number(word)) ? word : Number(word)));
}

/** Splits outside all brackets and quotes: at semicolons if there are any, as those who write 0,5 do, or else at commas. */
function splitList(text: string): string[] {
  const atSemicolons = splitAt(/^[;；؛]$/, text);
  return atSemicolons.length > 1 ? atSemicolons : splitAt(/^[,，、،]$/, text);
}

function splitAt(separator: RegExp, text: string): string[] {
  const parts: string[] = [];
  let [part, depth] = ['', 0];
  for (const token of text.match(/"(?:[^"\\]|\\.)*"|./gs) ?? []) {
    if ('[{［'.includes(token)) depth++;
    if (']}］'.includes(token)) depth--;
    if (separator.test(token) && depth === 0) {
      parts.push(part);
      part = '';
    } else part += token;
  }
  return [...parts, part].map((each) => each.trim());
}
