import type * as z from 'zod';
import { Refusal } from './refusal.ts';

const LONGEST_QUOTE = 60;

/** Checks outside input against a schema. The refusal names the first field at fault and what it held. */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refusal('malformed', issue ? explain(issue, input) : result.error.message);
}

function explain({ path, message }: z.core.$ZodIssue, input: unknown): string {
  const value = path.reduce<unknown>((part, key) => (part as Record<PropertyKey, unknown> | null)?.[key], input);
  const field = path.map(String).join('.');
  const cause = message.replace(/^Invalid (input|option): /, '').replace(/\.$/, '');
  if (field === '') return `${cause}.`;
  if (value === undefined) return `"${field}" is missing.`;
  return typeof value === 'object' && value !== null
    ? `"${field}": ${cause}.`
    : `"${field}" can't be ${quote(value)}: ${cause}.`;
}

/** Outside text as it may stand in a message: quoted, on one line and short. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
