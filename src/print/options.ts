import * as z from 'zod';
import { parse, quote, Refusal, within } from '#base';
import { type OptionInfo, optionsIn, respellField } from '#engine';
import type { Kit } from './kit.ts';
import { message, say } from './messages/index.ts';

/** A kit's options, from the text of each. `placeOf` is what a refusal calls an option. */
export function readKitOptions(
  { options = z.object({}) }: Kit,
  texts: Readonly<Record<string, string | undefined>>,
  placeOf: (option: OptionInfo) => string,
): unknown {
  const values = optionsIn(options).map((option) => {
    const text = texts[option.key]?.trim() ?? '';
    const value = within(placeOf(option), () => respellField(option, text));
    const advice = option.schema.safeParse(value).error?.issues[0]?.message;
    if (advice === undefined) return [option.key, value];
    throw new Refusal('malformed', message('option.refused', { place: placeOf(option), typed: quote(text), advice }));
  });
  return parse(options, Object.fromEntries(values));
}

export function countBetween(least: number, most: number) {
  const advice = { error: () => say('option.count', { least, most }) };
  return z.int(advice).min(least, advice).max(most, advice);
}
