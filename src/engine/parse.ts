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
  const value = valueAt(path, input);
  const field = path.map(String).join('.');
  const cause = message.replace(/^Invalid (input|option): /, '').replace(/\.$/, '');
  if (field === '') return `${cause}.`;
  if (value === undefined) return explainAbsence(field, String(path.at(-1)), valueAt(path.slice(0, -1), input));
  return typeof value === 'object' && value !== null
    ? `"${field}": ${cause}.`
    : `"${field}" can't be ${quote(value)}: ${cause}.`;
}

function valueAt(path: readonly PropertyKey[], input: unknown): unknown {
  return path.reduce<unknown>((part, key) => (part as Record<PropertyKey, unknown> | null)?.[key], input);
}

function explainAbsence(field: string, key: string, holder: unknown): string {
  const miswritten = Object.keys(holder ?? {}).find(
    (other) => other !== key && other.trim().toLowerCase() === key.toLowerCase(),
  );
  return miswritten ? `${quote(miswritten)} must be written "${key}".` : `"${field}" is missing.`;
}

/** Outside text as it may stand in a message: quoted, on one line and short. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
