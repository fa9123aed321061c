/** Data that was written by hand, read by its schema: so one reader serves every game, and knows what is free text. */

import * as z from 'zod';
import { message } from './messages/index.ts';
import { parse, quote } from './parse.ts';
import { Refusal } from './refusal.ts';
import { findWord, plain, readNumber } from './typed.ts';

type Schema = z.core.$ZodType;
type Fields = Readonly<Record<string, unknown>>;

const YES = ['true', 'yes', 'on'];
const NO = ['false', 'no', 'off'];
const NOTHING = ['null', 'none'];

/** Checks what a person may have written, in any usual spelling. */
export function parseTyped<Value>(schema: z.ZodType<Value>, input: unknown): Value {
  return parse(schema, respell(schema, input));
}

/** The input with its keys, words and numbers as the schema spells them. What can't be read is left for it to refuse. */
export function respell(schema: Schema, input: unknown): unknown {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'optional':
    case 'nonoptional':
    case 'default':
    case 'prefault':
    case 'catch':
    case 'readonly':
      return respell(def.innerType, input);
    case 'nullable':
      return isOneOf(NOTHING, input) && !fits(def.innerType, input) ? null : respell(def.innerType, input);
    case 'lazy':
      return respell(def.getter(), input);
    case 'pipe':
      return respell(def.in._zod.def.type === 'transform' ? def.out : def.in, input);
    case 'intersection':
      return respell(def.right, respell(def.left, input));
    case 'union':
      return respellUnion(def, input);
    case 'array':
      return Array.isArray(input) ? input.map((item) => respell(def.element, item)) : input;
    case 'tuple':
      if (!Array.isArray(input)) return input;
      return input.map((item, index) => respell(def.items[index] ?? def.rest ?? z.unknown(), item));
    case 'object':
      return isFields(input) ? respellObject(def, input) : input;
    case 'record':
      if (!isFields(input)) return input;
      return respellFields(
        input,
        (key) => String(respell(def.keyType, key)),
        () => def.valueType,
      );
    default:
      return typeof input === 'string' ? respellText(schema, input) : input;
  }
}

function respellText(schema: Schema, text: string): unknown {
  const { def, values = [] } = (schema as z.core.$ZodTypes)._zod;
  switch (def.type) {
    case 'enum':
    case 'literal': {
      const allowed = [...values];
      const word = findWord(allowed.map(String), text);
      return word === undefined ? text : allowed.find((value) => String(value) === word);
    }
    case 'number':
      return (
        readNumber(text, schema instanceof z.ZodNumber && schema.format?.includes('int') ? 'whole' : 'any') ?? text
      );
    case 'boolean':
      return isOneOf([...YES, ...NO], text) ? isOneOf(YES, text) : text;
    case 'null':
      return isOneOf(NOTHING, text) ? null : text;
    case 'string':
      return respellNotation(schema, text);
    default:
      return text;
  }
}

/** Free text fits as it is, or fails by its length. Only a notation, such as a card's `210/120`, fails by its form. */
function respellNotation(schema: Schema, text: string): string {
  const fault = z.safeParse(schema, text).error?.issues[0]?.code;
  if (fault !== 'custom' && fault !== 'invalid_format') return text;
  const compact = plain(text).replaceAll(' ', '');
  return [compact, compact.toUpperCase(), compact.toLowerCase()].find((form) => fits(schema, form)) ?? text;
}

function respellUnion(def: z.core.$ZodUnionDef, input: unknown): unknown {
  const isOption = (option: Schema, value: unknown) =>
    'discriminator' in def ? hasTag(option, String(def.discriminator), value) : fits(option, value);
  const exact = def.options.find((option) => isOption(option, input));
  const meant = exact ?? def.options.find((option) => isOption(option, respell(option, input)));
  return meant ? respell(meant, input) : input;
}

function hasTag(option: Schema, key: string, value: unknown): boolean {
  return isFields(value) && option._zod.propValues?.[key]?.has(value[key] as string) === true;
}

function respellObject({ shape, catchall }: z.core.$ZodObjectDef, input: Fields): Fields {
  const keys = Object.keys(shape);
  const schemaOf = (key: string) => (Object.hasOwn(shape, key) ? shape[key] : catchall);
  // Where other keys are allowed, a "Game" beside the "game" that must be there is somebody's note.
  const isNote = (key: string) => !catchall && Object.hasOwn(input, key) && !shape[key]?._zod.optin;
  const keyOf = (written: string) => {
    const key = Object.hasOwn(shape, written) ? written : findWord(keys, written);
    return key === undefined || isNote(key) ? written : key;
  };
  return respellFields(input, keyOf, schemaOf);
}

function respellFields(
  input: Fields,
  keyOf: (written: string) => string,
  schemaOf: (key: string) => Schema | undefined,
): Fields {
  const spellings = new Map<string, string>();
  const fields = Object.entries(input).map(([written, value]) => {
    const key = keyOf(written);
    const earlier = spellings.get(key);
    if (earlier !== undefined) {
      throw new Refusal(
        'ambiguous',
        message('typed.twoKeys', { earlier: quote(earlier), written: quote(written), key }),
      );
    }
    spellings.set(key, written);
    const schema = schemaOf(key);
    return [key, schema ? respell(schema, value) : value];
  });
  return Object.fromEntries(fields);
}

function fits(schema: Schema, value: unknown): boolean {
  return z.validate(schema, value);
}

function isOneOf(words: readonly string[], input: unknown): boolean {
  return typeof input === 'string' && findWord(words, input) !== undefined;
}

export function isFields(input: unknown): input is Fields {
  return typeof input === 'object' && input !== null && !Array.isArray(input);
}
