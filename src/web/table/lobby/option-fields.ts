/** A game's options as the lobby reads and writes them, worked out from their schema. */
import * as z from 'zod';
import { parse } from '../../../base/parse.ts';
import type { Game } from '../../../engine/game.ts';
import { labelOf, type OptionLabel } from '../../../engine/options.ts';
import { say } from '../messages/index.ts';

export interface OptionField extends OptionLabel<string> {
  readonly name: string;
  readonly schema: z.ZodType;
  readonly value: unknown;
}

export function fieldsOf({ schemas }: Game, options: unknown, hasClocks: boolean): OptionField[] {
  const shape: Record<string, z.ZodType> = schemas.options instanceof z.ZodObject ? schemas.options.shape : {};
  const values = options as Readonly<Record<string, unknown>>;
  return Object.entries(shape)
    .map(([name, schema]) => ({ ...labelOf(name, schema), name, schema, value: values[name] }))
    .filter(({ group }) => group !== 'custom' && (hasClocks || group !== 'clock'));
}

export function isRunningClock({ group, value }: OptionField): boolean {
  return group === 'clock' && value !== null;
}

/** What a player should know before the start: the clocks that will run, and every option that is not at its usual value. */
export function summaryOf(game: Game, options: unknown, hasClocks: boolean): string[] {
  return fieldsOf(game, options, hasClocks)
    .filter((field) => isRunningClock(field) || !isSame(field.value, field.schema.safeParse(undefined).data))
    .map((field) => say('lobby.option', { title: field.title, value: wordsFor(field) }));
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function wordsFor({ choices, value }: OptionField): string {
  if (typeof value === 'boolean') return value ? say('lobby.on') : say('lobby.off');
  return choices?.find((choice) => isSame(choice.value, value))?.label ?? formatOption(value);
}

export function formatOption(value: unknown): string {
  return [value ?? []].flat().join(' ');
}

/** Typed text as the value, or list of values, that the schema takes. Nothing at all means the usual value. */
export function parseOption(schema: z.ZodType, text: string): unknown {
  const words = text.split(/[\s,;]+/).filter(Boolean);
  const items = words.map((word) => (Number.isNaN(Number(word)) ? word : Number(word)));
  const isList = items.length > 1 || (items.length === 1 && schema.safeParse(items).success);
  return parse(schema, isList ? items : items[0]);
}
