import * as z from 'zod';

/** How the lobby's form shows an option. Give it to the option's schema with `.meta()`. */
export interface OptionLabel {
  readonly title: string;
  readonly description?: string;
  /** The values on offer in the lobby. The schema may accept more. */
  readonly choices?: readonly { readonly label: string; readonly value: unknown }[];
  /**
   * A `clock` is left out where players hand one device round; `designer` options are folded away; `custom` ones are
   * left to the game's own set-up screen.
   */
  readonly group?: 'clock' | 'designer' | 'custom';
}

export function labelled<Schema extends z.ZodType>(schema: Schema, label: OptionLabel): Schema {
  return schema.meta({ ...label });
}

const LONGEST_CLOCK_SECONDS = 86_400;

/** A time limit in seconds, or `null` for no clock. */
export function clockOption(title: string, usual: number | null, offered: readonly number[]) {
  return labelled(z.number().positive().max(LONGEST_CLOCK_SECONDS).nullable().default(usual), {
    title,
    group: 'clock',
    choices: [...offered.map((value) => ({ label: `${value} seconds`, value })), { label: 'No clock', value: null }],
  });
}

/** A whole number that a designer may want to turn. */
export function dial(title: string, usual: number, least: number, most: number) {
  return labelled(z.int().min(least).max(most).default(usual), { title, group: 'designer' });
}
