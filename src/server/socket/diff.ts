import jsonPatch, { type Operation } from 'fast-json-patch';

type Fields = Readonly<Record<string, unknown>>;

/**
 * The JSON Patch (RFC 6902) that turns one value's JSON into another's. The library's `compare` gets it wrong where a
 * game's view has an `undefined` field or a gap in a list, and putting views through JSON first more than doubles the
 * server's work for a move.
 */
export function diff(before: unknown, after: unknown, path = '', patch: Operation[] = []): Operation[] {
  if (before === after) return patch;
  if (Array.isArray(before) && Array.isArray(after)) diffLists(before, after, path, patch);
  else if (hasFields(before) && hasFields(after)) diffFields(before, after, path, patch);
  else patch.push({ op: 'replace', path, value: after });
  return patch;
}

/** As in JSON, a gap in a list is `null`. */
function diffLists(before: readonly unknown[], after: readonly unknown[], path: string, patch: Operation[]): void {
  for (let index = 0; index < after.length; index++) {
    const was = before[index] ?? null;
    const value = after[index] ?? null;
    if (index >= before.length) patch.push({ op: 'add', path: `${path}/${index}`, value });
    else if (was !== value) diff(was, value, `${path}/${index}`, patch);
  }
  for (let index = before.length - 1; index >= after.length; index--)
    patch.push({ op: 'remove', path: `${path}/${index}` });
}

/** As in JSON, a field that is `undefined` is not there. */
function diffFields(before: Fields, after: Fields, path: string, patch: Operation[]): void {
  for (const key in after) {
    const was = fieldOf(before, key);
    const value = after[key];
    if (value === was || value === undefined) continue;
    if (was === undefined) patch.push({ op: 'add', path: pathTo(path, key), value });
    else diff(was, value, pathTo(path, key), patch);
  }
  for (const key in before) {
    if (before[key] !== undefined && fieldOf(after, key) === undefined)
      patch.push({ op: 'remove', path: pathTo(path, key) });
  }
}

function hasFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fieldOf(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

function pathTo(path: string, key: string): string {
  return `${path}/${jsonPatch.escapePathComponent(key)}`;
}
