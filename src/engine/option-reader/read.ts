/** The one reader of options as people type them: in the lobby, in flags, on the lab's page and for print. */
import * as z from 'zod';
import { findNamed, plain, quote, Refusal, respell, series, within } from '#base';
import { type Game, parseOptions } from '../game.ts';
import { labelOf, type OptionLabel } from '../options.ts';
import { adviceFor } from './advice.ts';
import { message } from './messages/index.ts';
import { itemsInField, listedIn, parseValue } from './notation.ts';

export type OptionValues = Readonly<Record<string, unknown>>;

export interface OptionInfo extends OptionLabel<string> {
  readonly key: string;
  readonly schema: z.ZodType;
  readonly usual: unknown;
}

/** The options in a game's or a kit's schema, with their labels in words. */
export function optionsIn(options: z.ZodType | undefined): OptionInfo[] {
  const shape: Record<string, z.ZodType> = options instanceof z.ZodObject ? options.shape : {};
  return Object.entries(shape).map(([key, schema]) => ({
    ...labelOf(key, schema),
    key,
    schema,
    usual: schema.safeParse(undefined).data,
  }));
}

/** The option that somebody means, by its key or its title. */
export function findOption(game: Game, typed: string): OptionInfo {
  const options = optionsIn(game.schemas.options);
  const option = findNamed(options, typed, ({ key, title }) => [key, title]);
  if (option) return option;
  const known = series(options.map(({ key }) => key));
  throw new Refusal(
    'unknown-option',
    message('option.unknown', { game: game.title, typed: quote(typed), count: options.length, known }),
  );
}

/** The game's options with these values, and the usual ones for the rest. */
export function withOptions(game: Game, values: OptionValues): unknown {
  for (const key of Object.keys(values)) findOption(game, key);
  return parseOptions(game, values);
}

/** `key=value` as it was typed. It can be read once the game is known. */
export type Assignment = readonly [key: string, value: string];

/** By each option's own key. */
export function readAssignments<Value>(
  game: Game,
  assignments: readonly Assignment[] = [],
  read: (option: OptionInfo, text: string) => Value,
): Record<string, Value> {
  const values = new Map<string, Value>();
  for (const [typed, text] of assignments) {
    const option = findOption(game, typed);
    const { key } = option;
    if (values.has(key)) throw new Refusal('malformed', message('option.twice', { key }));
    const value = within(message('place.option', { key }), () => read(option, text));
    values.set(key, value);
  }
  return Object.fromEntries(values);
}

/** One value: the first reading of the text that the option takes. So `0,5` is a half to a clock, and a list to a list. */
export function readValue(option: OptionInfo, typed: string): unknown {
  const text = typed.trim();
  const value = firstTaken(option, readingsOf(option, text));
  if (value !== undefined) return value;
  throw refusalOf(option, text, parseValue(text));
}

/** Values to compare. */
export function readValues(option: OptionInfo, typed: string): unknown[] {
  const parts = listedIn(typed);
  return (parts.length > 0 ? parts : ['']).map((part) => readValue(option, part));
}

/** A form's field. Left blank, it is the usual value. */
export function readField(option: OptionInfo, typed: string): unknown {
  const { success, data } = option.schema.safeParse(respellField(option, typed));
  if (success) return data;
  throw refusalOf(option, typed.trim(), itemsInField(typed));
}

/**
 * A field holds one value and no more, so its text needs no quotes and its list no brackets. What can't be read is left
 * for the schema to refuse.
 */
export function respellField(option: OptionInfo, typed: string): unknown {
  const [text, items] = [typed.trim(), itemsInField(typed)];
  if (items.length === 0) return undefined;
  const onlyItem = () => (items.length === 1 ? items[0] : undefined);
  const value = firstTaken(option, [() => text, ...readingsOf(option, text), () => items, onlyItem]);
  return value === undefined ? respell(option.schema, text) : value;
}

function readingsOf({ choices = [] }: OptionInfo, text: string) {
  return [
    () => parseValue(text),
    () => text,
    () => parseValue(plain(text)),
    () => findNamed(choices, text, ({ label }) => [label])?.value,
  ];
}

/** Each reading is made only if it is needed, since making one may refuse the text as ambiguous. */
function firstTaken({ schema }: OptionInfo, readings: readonly (() => unknown)[]): unknown {
  for (const read of readings) {
    const value = respell(schema, read());
    if (value !== undefined && schema.safeParse(value).success) return value;
  }
  return undefined;
}

function refusalOf({ schema }: OptionInfo, text: string, refused: unknown): Refusal {
  const advice = adviceFor(schema, refused);
  return new Refusal(
    'malformed',
    message(text === '' ? 'value.missing' : 'value.refused', { typed: quote(text), advice }),
  );
}
