/** Options as people type them: `rounds=4`, `rewards=[3,2,1]`, and for several values `bonus=3,6` or `bonus=0..12:3`. */
import * as z from 'zod';
import type { Game } from '../engine/game.ts';
import { range } from '../engine/lists.ts';
import type { OptionLabel } from '../engine/options.ts';
import { parse, quote } from '../engine/parse.ts';
import { Refusal, within } from '../engine/refusal.ts';

export type OptionValues = Readonly<Record<string, unknown>>;

export const MOST_VARIANTS = 26;

/** JSON where it is JSON, a list where there are commas or brackets, and otherwise the text itself. */
export function parseValue(written: string): unknown {
  const text = written.trim();
  try {
    return JSON.parse(text);
  } catch {
    const parts = splitList(text);
    if (parts.length > 1) return parts.map(parseValue);
    return /^\[.*\]$/s.test(text) ? splitList(text.slice(1, -1)).map(parseValue) : text;
  }
}

export function formatValue(value: unknown): string {
  return typeof value === 'string' && parseValue(value) === value ? value : JSON.stringify(value);
}

/** A list of values, any of which may be a sweep: `from..to`, or `from..to:step`. */
export function parseValues(text: string): unknown[] {
  return splitList(text).flatMap((part) => {
    const sweep = part.match(/^(-?\d+(?:\.\d+)?)\.\.(-?\d+(?:\.\d+)?)(?::(\d+(?:\.\d+)?))?$/);
    if (!sweep) return [parseValue(part)];
    const [from, to, step] = [Number(sweep[1]), Number(sweep[2]), Number(sweep[3] ?? 1)];
    const count = Math.floor(tidy((to - from) / step)) + 1;
    if (count >= 1 && count <= MOST_VARIANTS) return range(count).map((index) => tidy(from + index * step));
    throw new Refusal('malformed', `The sweep ${quote(part)} must go upwards, in at most ${MOST_VARIANTS} values.`);
  });
}

/** Takes off the error that decimal steps pick up in binary. */
function tidy(number: number): number {
  return Number(number.toPrecision(12));
}

/** Splits at the commas that are outside all brackets and quotes. */
function splitList(text: string): string[] {
  const parts: string[] = [];
  let [part, depth] = ['', 0];
  for (const token of text.match(/"(?:[^"\\]|\\.)*"|./gs) ?? []) {
    if (token === '[' || token === '{') depth++;
    if (token === ']' || token === '}') depth--;
    if (token === ',' && depth === 0) {
      parts.push(part);
      part = '';
    } else part += token;
  }
  return [...parts, part].map((each) => each.trim());
}

export interface OptionInfo extends OptionLabel {
  readonly key: string;
  readonly usual: unknown;
}

export function optionsOf({ schemas }: Game): OptionInfo[] {
  const shape: Record<string, z.ZodType> = schemas.options instanceof z.ZodObject ? schemas.options.shape : {};
  const usual = parse(schemas.options, {}) as OptionValues;
  return Object.entries(shape).map(([key, schema]) => ({ title: key, ...schema.meta(), key, usual: usual[key] }));
}

/** The game's options with these values, and the usual ones for the rest. */
export function withOptions(game: Game, values: OptionValues): unknown {
  const keys = optionsOf(game).map(({ key }) => key);
  const unknown = Object.keys(values).find((key) => !keys.includes(key));
  if (unknown === undefined) return within('options', () => parse(game.schemas.options, values));
  const known = keys.length > 0 ? `Its options are ${keys.join(', ')}.` : 'It has none.';
  throw new Refusal('unknown-option', `${game.title} has no option called ${quote(unknown)}. ${known}`);
}
