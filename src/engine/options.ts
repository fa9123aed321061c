import * as z from 'zod';
import { inLanguage, inWords, type Text } from '#base';
import { message } from './messages/index.ts';

/** How a form shows an option. Give it to the option's schema with `labelled`. */
export interface OptionLabel<Words extends Text = Text> {
  readonly title: Words;
  readonly description?: Words;
  /** The values on offer in the lobby. The schema may accept more. */
  readonly choices?: readonly { readonly label: Words; readonly value: unknown }[];
  /**
   * A `clock` is left out where players hand one device round; `designer` options are folded away; `custom` ones are
   * left to the game's own set-up screen.
   */
  readonly group?: 'clock' | 'designer' | 'custom';
  /** A pack decides it, so a table that has one does not offer it. */
  readonly yieldsToPack?: boolean;
}

const labels = new WeakMap<z.ZodType, OptionLabel>();

/** The schema's own metadata goes into JSON Schema, so it holds the label as strings. */
export function labelled<Schema extends z.ZodType>(schema: Schema, label: OptionLabel): Schema {
  const described = schema.meta({ ...inLanguage('en', () => worded(label)) });
  labels.set(described, label);
  return described;
}

/** An option's label in words, for a screen that is being drawn. */
export function labelOf(key: string, schema: z.ZodType): OptionLabel<string> {
  return worded(labels.get(schema) ?? { title: key, ...schema.meta() });
}

function worded(label: OptionLabel): OptionLabel<string> {
  const { title, description, choices } = label;
  return {
    ...(label as OptionLabel<string>),
    title: inWords(title),
    ...(description && { description: inWords(description) }),
    ...(choices && { choices: choices.map((choice) => ({ ...choice, label: inWords(choice.label) })) }),
  };
}

const LONGEST_CLOCK_SECONDS = 86_400;

/** A time limit in seconds, or `null` for no clock. */
export function clockOption(title: Text, usual: number | null, offered: readonly number[]) {
  return labelled(z.number().positive().max(LONGEST_CLOCK_SECONDS).nullable().default(usual), {
    title,
    group: 'clock',
    choices: [
      ...offered.map((value) => ({ label: message('option.seconds', { seconds: value }), value })),
      { label: message('option.noClock'), value: null },
    ],
  });
}

/** A whole number that a designer may want to turn. */
export function dial(title: Text, usual: number, least: number, most: number, label?: Partial<OptionLabel>) {
  return labelled(z.int().min(least).max(most).default(usual), { title, group: 'designer', ...label });
}
