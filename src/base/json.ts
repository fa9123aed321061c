import type { Message } from './catalogue/index.ts';
import { message } from './messages/index.ts';
import { Refusal } from './refusal.ts';

/** What editing by hand, or copying from a page, leaves outside the quotes. The engine's own words for these are obscure. */
const SLIPS: readonly (readonly [RegExp, Message])[] = [
  [/```/, message('json.fence')],
  [/\/[/*]/, message('json.comment')],
  [/[“”‘’'＂]/, message('json.quotes')],
  [/[\uff01-\uff5e\u3000\u00a0]/, message('json.wide')],
  [/,\s*[\]}]/, message('json.comma')],
];

/** Turn `namesLine` off for one line of a file, which is not its line 1. */
export function parseJson(text: string, { namesLine = true } = {}): unknown {
  if (text.trim() === '') throw new Refusal('not-json', message('json.empty'));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(
      'not-json',
      slipIn(text, namesLine) ?? message('json.broken', { cause: causeOf(error as SyntaxError, text, namesLine) }),
    );
  }
}

function slipIn(text: string, namesLine: boolean): Message | undefined {
  // Prose has apostrophes too, and would not be mended by changing them.
  if (!/^\s*([[{｛]|```|\/[/*])/.test(text)) return undefined;
  // No string of ours is this long, and the pattern needs stack for each character.
  const outside = text.replace(/"(?:[^"\\\n]|\\.){0,10000}"/g, '""');
  const [first] = SLIPS.map(([pattern, advice]) => ({ offset: outside.search(pattern), advice }))
    .filter(({ offset }) => offset >= 0)
    .sort((a, b) => a.offset - b.offset);
  return (
    first &&
    message(namesLine ? 'json.slip' : 'json.slipAnywhere', {
      advice: first.advice,
      line: lineAt(outside, first.offset),
    })
  );
}

function causeOf(error: SyntaxError, text: string, namesLine: boolean): string {
  return error.message
    .replace(/(?: in JSON)? at position (\d+).*/, (_, offset) =>
      namesLine ? ` on line ${lineAt(text, Number(offset))}` : '',
    )
    .replace(/\s+/g, ' ');
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}
