import type { Message } from './catalogue/index.ts';
import { message } from './messages/index.ts';
import { Refusal } from './refusal.ts';

/** Of any file that is read whole. The longest game that a table allows comes to a few megabytes. */
const MOST_MEGABYTES = 32;

/** Call it before reading, or as the bytes come, so that a wrong file costs nothing. */
export function checkSize(bytes: number): void {
  if (bytes <= MOST_MEGABYTES * 2 ** 20) return;
  throw new Refusal('too-large', message('file.tooLarge', { megabytes: MOST_MEGABYTES }));
}

/** A file's text as editors really save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal('encoding', message('file.notText', { encoding: encoding.toUpperCase() }));
  }
}

/** Our files start with an ASCII character, so a zero byte beside it gives away UTF-16 that has no mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return 'utf-8';
}

/** What editing by hand, or copying from a page, leaves outside the quotes. The engine's own words for these are obscure. */
const SLIPS: readonly (readonly [RegExp, Message])[] = [
  [/```/, message('json.fence')],
  [/\/[/*]/, message('json.comment')],
  [/[“”‘’'＂]/, message('json.quotes')],
  [/[\uff01-\uff5e\u3000\u00a0]/, message('json.wide')],
  [/,\s*[\]}]/, message('json.comma')],
];

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Refusal('not-json', message('json.empty'));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(
      'not-json',
      slipIn(text) ?? message('json.broken', { cause: causeOf(error as SyntaxError, text) }),
    );
  }
}

function slipIn(text: string): Message | undefined {
  // Prose has apostrophes too, and would not be mended by changing them.
  if (!/^\s*([[{｛]|```|\/[/*])/.test(text)) return undefined;
  // No string of ours is this long, and the pattern needs stack for each character.
  const outside = text.replace(/"(?:[^"\\\n]|\\.){0,10000}"/g, '""');
  const [first] = SLIPS.map(([pattern, advice]) => ({ offset: outside.search(pattern), advice }))
    .filter(({ offset }) => offset >= 0)
    .sort((a, b) => a.offset - b.offset);
  return first && message('json.slip', { advice: first.advice, line: lineAt(outside, first.offset) });
}

function causeOf(error: SyntaxError, text: string): string {
  return error.message
    .replace(/(?: in JSON)? at position (\d+).*/, (_, offset) => ` on line ${lineAt(text, Number(offset))}`)
    .replace(/\s+/g, ' ');
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
