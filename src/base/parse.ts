import type * as z from 'zod';
import type { Message } from './catalogue/index.ts';
import { message } from './messages/index.ts';
import { Refusal } from './refusal.ts';

const LONGEST_QUOTE = 60;
/** Only the first fault is told. A note of each of millions would take gigabytes. */
const TO_FIRST_FAULT: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true };

/** Checks outside input against a schema. The refusal names the first field at fault and what it held. */
export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  const result = schema.safeParse(input, TO_FIRST_FAULT);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refusal('malformed', issue ? explain(issue, input) : result.error.message);
}

function explain({ path, message: zods }: z.core.$ZodIssue, input: unknown): Message {
  const value = valueAt(path, input);
  const field = path.map(String).join('.');
  const cause = zods.replace(/^Invalid (input|option): /, '').replace(/\.$/, '');
  if (field === '') return message('parse.whole', { cause });
  if (value === undefined) return explainAbsence(field, String(path.at(-1)), valueAt(path.slice(0, -1), input));
  return typeof value === 'object' && value !== null
    ? message('parse.field', { field, cause })
    : message('parse.value', { field, value: quote(value), cause });
}

function valueAt(path: readonly PropertyKey[], input: unknown): unknown {
  return path.reduce<unknown>((part, key) => (part as Record<PropertyKey, unknown> | null)?.[key], input);
}

function explainAbsence(field: string, key: string, holder: unknown): Message {
  const miswritten = Object.keys(holder ?? {}).find(
    (other) => other !== key && other.trim().toLowerCase() === key.toLowerCase(),
  );
  return miswritten
    ? message('parse.miswritten', { written: quote(miswritten), key })
    : message('parse.missing', { field });
}

/** Outside text as it may stand in a message: quoted, on one line and short. */
export function quote(value: unknown): string {
  const text = JSON.stringify(value) ?? String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}
