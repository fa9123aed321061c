/** Options as people type them: `rounds=4`, `rewards=[3,2,1]`, and for several values `bonus=3,6` or `bonus=0..12:3`. */
import * as z from 'zod';
import { range } from '../../base/lists.ts';
import { parse, quote } from '../../base/parse.ts';
import { Refusal, within } from '../../base/refusal.ts';
import { respell } from '../../base/respell.ts';
import { findNamed, plain, readNumber } from '../../base/typed.ts';
import type { Game } from '../game.ts';
import { labelOf, type OptionLabel } from '../options.ts';
import { wantedBy } from './advice.ts';

export type OptionValues = Readonly<Record<string, unknown>>;

export const MOST_VARIANTS = 26;

export interface OptionInfo extends OptionLabel<string> {
  readonly key: string;
  readonly schema: z.ZodType;
  readonly usual: unknown;
}

export function optionsOf({ schemas }: Game): OptionInfo[] {
  const shape: Record<string, z.ZodType> = schemas.options instanceof z.ZodObject ? schemas.options.shape : {};
  const usual = parse(schemas.options, {}) as OptionValues;
  return Object.entries(shape).map(([key, schema]) => ({
    ...labelOf(key, schema),
    key,
    schema,
    usual: usual[key],
  }));
}

/** The option that somebody means, by its key or its title. */
export function findOption(game: Game, typed: string): OptionInfo {
  const options = optionsOf(game);
  const option = findNamed(options, typed, ({ key, title }) => [key, title]);
  if (option) return option;
  const known = options.length > 0 ? `Its options are ${options.map(({ key }) => key).join(', ')}.` : 'It has none.';
  throw new Refusal('unknown-option', `${game.title} has no option called ${quote(typed)}. ${known}`);
}

/** The game's options with these values, and the usual ones for the rest. */
export function withOptions(game: Game, values: OptionValues): unknown {
  for (const key of Object.keys(values)) findOption(game, key);
  return within('options', () => parse(game.schemas.options, values));
}

/** One value: the first reading of the text that the option takes. So `0,5` is a half to a clock, and a list to a list. */
export function readValue(option: OptionInfo, typed: string): unknown {
  const { schema, choices = [] } = option;
  const text = typed.trim();
  const readings = [
    () => parseValue(text),
    () => text,
    () => parseValue(plain(text)),
    () => findNamed(choices, text, ({ label }) => [label])?.value,
  ];
  for (const read of readings) {
    const value = respell(schema, read());
    if (value !== undefined && schema.safeParse(value).success) return value;
  }
  const fault = text === '' ? 'A value is missing.' : `${quote(text)} won't do.`;
  throw new Refusal('malformed', `${fault} ${wantedBy(option, parseValue(text))}`);
}

export function readValues(option: OptionInfo, typed: string): unknown[] {
  const parts = listedIn(typed);
  return (parts.length > 0 ? parts : ['']).map((part) => readValue(option, part));
}

/** The texts in a list, with any sweep spelt out: `from..to`, or `from..to:step`. */
export function listedIn(typed: string): string[] {
  const [grouped] = /[;；]/.test(typed) ? [] : (plain(typed).match(/(?<![\d/])\d{1,3},0\d\d(?![\d/])/) ?? []);
  if (grouped) {
    throw new Refusal('ambiguous', `${quote(grouped)} could be one number or two. Write ${grouped.replace(',', '')}.`);
  }
  return splitList(typed)
    .filter((part) => part !== '')
    .flatMap((part) => sweep(part) ?? [part]);
}

function sweep(part: string): string[] | null {
  const [, ...ends] = plain(part).match(/^([^:]+?)\.{2,3}([^:]+)(?::(.+))?$/) ?? [];
  const [from, to, step] = ends.map((end = '1') => readNumber(end));
  if (typeof from !== 'number' || typeof to !== 'number' || typeof step !== 'number') return null;
  const count = Math.floor(rounded((to - from) / step)) + 1;
  if (step > 0 && count >= 1 && count <= MOST_VARIANTS) {
    return range(count).map((index) => String(rounded(from + index * step)));
  }
  throw new Refusal('malformed', `The sweep ${quote(part)} must go upwards, in at most ${MOST_VARIANTS} values.`);
}

/** Takes off the error that decimal steps pick up in binary. */
function rounded(number: number): number {
  return Number(number.toPrecision(12));
}

/** A list where there are commas or brackets, a number or JSON where it is one, and otherwise the text itself. */
function parseValue(text: string): unknown {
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
