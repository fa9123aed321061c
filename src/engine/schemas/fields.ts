/** A JSON Schema as a list to read: for the `schema` command, the API's page and the manual. */
import type { JsonSchema } from './json-schema.ts';

export interface Field {
  /** `takes[].die`: `[]` is any item of a list, and `*` any key. */
  readonly path: string;
  /** Much as TypeScript writes it. */
  readonly type: string;
  readonly description: string;
}

/** Longer lists of fixed values are cut down to their ends. */
const MOST_VALUES = 8;

const schemaIn = (part: unknown): JsonSchema => (typeof part === 'object' && part !== null ? (part as JsonSchema) : {});
const choicesIn = (schema: JsonSchema) => schema.anyOf ?? schema.oneOf;

function propertiesOf({ properties = {}, required = [] }: JsonSchema) {
  return Object.entries(properties).map(([key, part]) => {
    const schema = schemaIn(part);
    return { key, schema, mark: required.includes(key) || 'default' in schema ? '' : '?' };
  });
}

/** Every field, with those within it straight after. A shape that comes again is named for where it first stood. */
export function fieldsOf(whole: JsonSchema, leaveWhole: readonly string[] = []): Field[] {
  const firstPaths = new Map<string, string>();

  function fieldsIn(object: JsonSchema, prefix: string): Field[] {
    return propertiesOf(object).flatMap(({ key, schema, mark }) => {
      const [path, within] = [prefix + key, [] as Field[]];
      const type = typeOf(schema, path, (inner, place) => {
        const shape = JSON.stringify(inner.properties);
        const first = firstPaths.get(shape);
        if (first) return `(as ${first})`;
        firstPaths.set(shape, place);
        if (!leaveWhole.includes(path)) within.push(...fieldsIn(inner, `${place}.`));
        return 'object';
      });
      return [{ path: path + mark, type, description: schema.description ?? schema.title ?? '' }, ...within];
    });
  }

  return fieldsIn(whole, '');
}

/** A line for each of the shapes that a schema allows, such as each type of move. */
export function shapesOf(whole: JsonSchema): string[] {
  const written = (object: JsonSchema): string =>
    `{${propertiesOf(object)
      .map(({ key, schema, mark }) => `${key}${mark}: ${typeOf(schema, '', written)}`)
      .join(', ')}}`;
  return (choicesIn(whole) ?? [whole]).map((shape) => typeOf(shape, '', written));
}

function typeOf(schema: JsonSchema, path: string, objectType: (object: JsonSchema, path: string) => string): string {
  const inner = (part: unknown, step = '') => typeOf(schemaIn(part), path + step, objectType);
  const [choices, values] = [choicesIn(schema), 'const' in schema ? [schema.const] : schema.enum];
  if (choices) return choices.map((choice) => inner(choice)).join(' | ');
  if (values) return listed(values.map((value) => JSON.stringify(value)));
  if (schema.properties) return objectType(schema, path);
  if (schema.prefixItems) return `[${schema.prefixItems.map((item) => inner(item, '[]')).join(', ')}]`;
  if (schema.type === 'array') {
    const item = schemaIn(schema.items);
    return choicesIn(item) || item.enum ? `(${inner(item, '[]')})[]` : `${inner(item, '[]')}[]`;
  }
  if (!schema.propertyNames) return [schema.type ?? 'any'].flat().join(' | ');
  const keys = inner(schema.propertyNames).replaceAll('"', '').replaceAll(' | ', ', ');
  return `{${schema.required ? '' : 'any of '}${keys}: ${inner(schema.additionalProperties, '.*')}}`;
}

function listed(values: readonly string[]): string {
  return (values.length > MOST_VALUES ? [values[0], '…', values.at(-1)] : values).join(' | ');
}
