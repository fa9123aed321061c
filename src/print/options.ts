/** A kit's options, as people type them at the command line and in the app. */
import * as z from 'zod';
import { parse, quote } from '../base/parse.ts';
import { Refusal, within } from '../base/refusal.ts';
import { respell } from '../base/respell.ts';
import { labelOf, type OptionLabel } from '../engine/options.ts';
import type { Kit } from './kit.ts';

export interface KitOption extends OptionLabel<string> {
  readonly name: string;
  readonly schema: z.ZodType;
  readonly usual: unknown;
}

export function optionsOf({ options }: Kit): KitOption[] {
  return Object.entries<z.ZodType>(options?.shape ?? {}).map(([name, schema]) => ({
    ...labelOf(name, schema),
    name,
    schema,
    usual: schema.parse(undefined),
  }));
}

/** Every option's value: a default where there is no text. `placeOf` is what a refusal calls an option. */
export function readOptions(
  kit: Kit,
  texts: Readonly<Record<string, string | undefined>>,
  placeOf: (option: KitOption) => string,
): unknown {
  const values = optionsOf(kit).map((option) => {
    const text = texts[option.name]?.trim() || undefined;
    const value = within(placeOf(option), () => respell(option.schema, text));
    const fault = option.schema.safeParse(value).error?.issues[0];
    if (fault) throw new Refusal('malformed', `${placeOf(option)} can't be ${quote(text)}. ${fault.message}`);
    return [option.name, value];
  });
  return parse(kit.options ?? z.object({}), Object.fromEntries(values));
}

export function countBetween(least: number, most: number) {
  const advice = `Give a whole number from ${least} to ${most}.`;
  return z.int(advice).min(least, advice).max(most, advice);
}
