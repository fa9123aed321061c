import { type Recipient, viewsOf } from '../../table/index.ts';
import type { Snapshot } from '../tables/hosted-table.ts';

interface Worked {
  readonly before: object;
  readonly path: string;
  readonly operations: string;
}

type Fields = Readonly<Record<string, unknown>>;

/**
 * Writes JSON Patches (RFC 6902) straight to text. The seats' views share most of their parts, so one writer serves a
 * whole table's frames and works out each shared part once. Sharing only saves time: the text depends on values alone.
 */
export class PatchWriter {
  readonly #worked = new Map<object, Worked>();

  /** The operations that turn one JSON value into another, each after a comma, so that two such texts can be joined. */
  between(before: unknown, after: unknown, path = ''): string {
    if (before === after) return '';
    if (!isBranch(before) || !isBranch(after) || Array.isArray(before) !== Array.isArray(after)) {
      return operation('replace', path, after);
    }
    const worked = this.#worked.get(after);
    if (worked?.before === before && worked.path === path) return worked.operations;
    const operations = Array.isArray(after)
      ? this.#betweenLists(before as unknown[], after, path)
      : this.#betweenObjects(before as Fields, after as Fields, path);
    this.#worked.set(after, { before, path, operations });
    return operations;
  }

  /** As in JSON, a gap in a list is `null`. */
  #betweenLists(before: readonly unknown[], after: readonly unknown[], path: string): string {
    let operations = '';
    for (let index = 0; index < after.length; index++) {
      const [was, is] = [before[index] ?? null, after[index] ?? null];
      if (index >= before.length) operations += operation('add', `${path}/${index}`, is);
      else if (was !== is) operations += this.between(was, is, `${path}/${index}`);
    }
    for (let index = before.length - 1; index >= after.length; index--) operations += removal(`${path}/${index}`);
    return operations;
  }

  /** As in JSON, a field that is `undefined` is not there. */
  #betweenObjects(before: Fields, after: Fields, path: string): string {
    let operations = '';
    for (const key in after) {
      const is = after[key];
      if (is === undefined) continue;
      const was = fieldOf(before, key);
      if (was === undefined) operations += operation('add', pathTo(path, key), is);
      else if (was !== is) operations += this.between(was, is, pathTo(path, key));
    }
    for (const key in before) {
      if (before[key] !== undefined && fieldOf(after, key) === undefined) operations += removal(pathTo(path, key));
    }
    return operations;
  }
}

/** The JSON of a patch, from what `between` wrote. */
export function patchOf(operations: string): string {
  return `[${operations.slice(1)}]`;
}

function isBranch(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function fieldOf(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

/** Paths are kept as they stand inside a JSON string. */
function pathTo(path: string, key: string): string {
  if (/^\w*$/.test(key)) return `${path}/${key}`;
  return `${path}/${JSON.stringify(key.replaceAll('~', '~0').replaceAll('/', '~1')).slice(1, -1)}`;
}

function operation(op: 'add' | 'replace', path: string, value: unknown): string {
  return `,{"op":"${op}","path":"${path}","value":${JSON.stringify(value)}}`;
}

function removal(path: string): string {
  return `,{"op":"remove","path":"${path}"}`;
}

/** A patch is worked out from two views alone, so a secret can cause none and shape none. */
export function patchFrames(before: Snapshot, after: Snapshot): (recipient: Recipient) => string | null {
  const [was, is] = [viewsOf(before.table, before), viewsOf(after.table, after)];
  const writer = new PatchWriter();
  return (recipient) => {
    const former = was(recipient);
    const operations = is(recipient).reduce((sofar, part, index) => sofar + writer.between(former[index], part), '');
    return operations ? `{"type":"patch","patch":${patchOf(operations)}}` : null;
  };
}
