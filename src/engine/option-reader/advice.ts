/** What an option takes, in a designer's words. */
import * as z from 'zod';
import type { OptionInfo } from './read.ts';

const EITHER = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** Advice for somebody whose value was refused. A rule that the game wrote out itself is given in its own words. */
export function wantedBy({ schema }: OptionInfo, refused: unknown): string {
  const fault = schema.safeParse(refused).error?.issues[0];
  if (fault?.code === 'custom') return `Remember that ${fault.message.replace(/\.$/, '')}.`;
  // Single words go first, where they can't be taken for the end of a range.
  const forms = formsOf(schema).sort((a, b) => Number(b.startsWith('"')) - Number(a.startsWith('"')));
  return `Give ${EITHER.format(forms)}.`;
}

function formsOf(schema: z.core.$ZodType): string[] {
  if (schema instanceof z.ZodNullable) return [...formsOf(schema.unwrap()), '"none"'];
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional || schema instanceof z.ZodReadonly) {
    return formsOf(schema.unwrap());
  }
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(formsOf);
  if (schema instanceof z.ZodBoolean) return ['"yes"', '"no"'];
  if (schema instanceof z.ZodNumber) return [`a ${numberWords(schema, 'number')}`];
  if (schema instanceof z.ZodArray) return [listWords(schema)];
  if (schema instanceof z.ZodString) return ['some text'];
  const { values } = schema._zod;
  return values ? [...values].map((value) => `"${String(value)}"`) : ['a value of the kind that the game’s rules list'];
}

function numberWords(schema: z.ZodNumber, noun: string): string {
  const { type, minimum, exclusiveMinimum, maximum, exclusiveMaximum } = z.toJSONSchema(schema);
  const isBound = (bound: unknown) => typeof bound === 'number' && Math.abs(bound) < Number.MAX_SAFE_INTEGER;
  const bounds = [
    isBound(minimum) && `from ${minimum}`,
    isBound(exclusiveMinimum) && `above ${exclusiveMinimum}`,
    isBound(maximum) && `${isBound(minimum) ? 'to' : 'up to'} ${maximum}`,
    isBound(exclusiveMaximum) && `below ${exclusiveMaximum}`,
  ];
  return [type === 'integer' && 'whole', noun, ...bounds].filter(Boolean).join(' ');
}

function listWords(schema: z.ZodArray): string {
  const { minItems = 0, maxItems } = z.toJSONSchema(schema, { unrepresentable: 'any' });
  const span = minItems === 0 ? `up to ${maxItems} ` : `${minItems} to ${maxItems} `;
  const count = minItems === maxItems ? `${maxItems} ` : maxItems === undefined ? '' : span;
  const items = schema.element instanceof z.ZodNumber ? numberWords(schema.element, 'numbers') : 'entries';
  return `a list in square brackets of ${count}${items}`;
}
