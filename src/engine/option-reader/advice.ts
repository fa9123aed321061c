/** What an option takes, in a designer's words. */
import * as z from 'zod';
import { oneOf, type Text } from '#base';
import { message } from './messages/index.ts';

/** Advice for somebody whose value was refused. A rule that the game wrote out itself is given in its own words. */
export function adviceFor(schema: z.ZodType, refused: unknown): Text {
  const fault = schema.safeParse(refused).error?.issues[0];
  if (fault?.code === 'custom') return message('advice.rule', { rule: fault.message.replace(/\.$/, '') });
  // Single words go first, where they can't be taken for the end of a range.
  const forms = formsOf(schema).sort((a, b) => Number(typeof b === 'string') - Number(typeof a === 'string'));
  return message('advice.forms', { forms: oneOf(forms) });
}

/** A word that is to be typed as it stands is a string. */
function formsOf(schema: z.core.$ZodType): Text[] {
  if (schema instanceof z.ZodNullable) return [...formsOf(schema.unwrap()), '"none"'];
  if (schema instanceof z.ZodDefault || schema instanceof z.ZodOptional || schema instanceof z.ZodReadonly) {
    return formsOf(schema.unwrap());
  }
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(formsOf);
  if (schema instanceof z.ZodBoolean) return ['"yes"', '"no"'];
  if (schema instanceof z.ZodNumber) return [numberForm(schema, false)];
  if (schema instanceof z.ZodArray) return [listForm(schema)];
  if (schema instanceof z.ZodString) return [message('form.text')];
  const { values } = schema._zod;
  return values ? [...values].map((value) => `"${String(value)}"`) : [message('form.other')];
}

function numberForm(schema: z.ZodNumber, isPlural: boolean): Text {
  const { type, minimum, exclusiveMinimum, maximum, exclusiveMaximum } = z.toJSONSchema(schema);
  const [lower, least] = boundOf(minimum, exclusiveMinimum);
  const [upper, most] = boundOf(maximum, exclusiveMaximum);
  const range = message('form.range', { lower, least, upper, most });
  return message(isPlural ? 'form.numbers' : 'form.number', { isWhole: type === 'integer', range });
}

/** Every whole number has bounds of its own, which tell a reader nothing. */
function boundOf(inclusive: unknown, exclusive: unknown): ['inclusive' | 'exclusive' | 'none', number] {
  const isBound = (bound: unknown): bound is number =>
    typeof bound === 'number' && Math.abs(bound) < Number.MAX_SAFE_INTEGER;
  if (isBound(inclusive)) return ['inclusive', inclusive];
  return isBound(exclusive) ? ['exclusive', exclusive] : ['none', 0];
}

function listForm(schema: z.ZodArray): Text {
  const { minItems: least = 0, maxItems: most } = z.toJSONSchema(schema, { unrepresentable: 'any' });
  const items = schema.element instanceof z.ZodNumber ? numberForm(schema.element, true) : message('form.entries');
  if (most === undefined) return message('form.list', { items });
  if (least === most) return message('form.listOf', { most, items });
  return message(least === 0 ? 'form.listUpTo' : 'form.listBetween', { least, most, items });
}
