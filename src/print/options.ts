import * as z from 'zod';
import { parse, quote, Refusal, within } from '#base';
import { adviceFor, type OptionInfo, type OptionValues, optionsIn, respellField } from '#engine';
import type { Kit } from './kit.ts';
import { message } from './messages/index.ts';

/** A kit's options, from the text of each. `placeOf` is what a refusal calls an option. */
export function readKitOptions(
  { options = z.object({}) }: Kit,
  texts: Readonly<Record<string, string | undefined>>,
  placeOf: (option: OptionInfo) => string,
): unknown {
  const values = optionsIn(options).map((option) => {
    const text = texts[option.key]?.trim() ?? '';
    const value = within(placeOf(option), () => respellField(option, text));
    if (option.schema.safeParse(value).success) return [option.key, value];
    const advice = adviceFor(option.schema, value);
    throw new Refusal('malformed', message('option.refused', { place: placeOf(option), typed: quote(text), advice }));
  });
  return parse(options, Object.fromEntries(values));
}

/** A game as it was played somewhere else, such as in the lab. */
export interface PlayedAs {
  readonly players?: number;
  readonly sides?: number;
  readonly options: OptionValues;
}

/**
 * The text of each of a kit's options that follows from a game. A kit follows a game's option by having one of the same key,
 * and its size by having `players` or `teams`. `unfollowed` has the keys of the game's options that it can't follow.
 */
export function kitTextsFor(kit: Kit, { players, sides, options }: PlayedAs) {
  const wanted: OptionValues = { players, teams: sides, ...options };
  const followed = optionsIn(kit.options).filter(
    ({ key, schema }) => wanted[key] !== undefined && schema.safeParse(wanted[key]).success,
  );
  return {
    texts: Object.fromEntries(followed.map(({ key }) => [key, String(wanted[key] ?? '')])),
    unfollowed: Object.keys(options).filter((key) => !followed.some((option) => option.key === key)),
  };
}

export function countBetween(least: number, most: number) {
  return z.int().min(least).max(most);
}
