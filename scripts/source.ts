/** The product's source as the checks read it. Paths are from `src/`. */
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { type ESTree, parseSync } from 'vite';

export const SOURCE = join(import.meta.dirname, '../src');

export const allFiles = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .map((path) => path.split(sep).join('/'))
  .filter((path) => /\.\w+$/.test(path) && !/\.test\.|\/(testing|fixtures)\//.test(path));

export const modules = allFiles.filter((file) => /\.tsx?$/.test(file));

export const textOf = (file: string): string => readFileSync(join(SOURCE, file), 'utf8');

const parsed = new Map<string, ESTree.Node[]>();

/** Every node of a module's syntax tree. */
export function nodesOf(file: string): ESTree.Node[] {
  const nodes = parsed.get(file) ?? flatten(parseSync(file, textOf(file)).program);
  parsed.set(file, nodes);
  return nodes;
}

function flatten(part: unknown): ESTree.Node[] {
  if (typeof part !== 'object' || part === null) return [];
  const below = Object.values(part).flatMap(flatten);
  return 'type' in part ? [part as ESTree.Node, ...below] : below;
}

export interface Import {
  /** One of our files, or a package. */
  readonly target: string;
  /** What it is known by in the importing module. */
  readonly names: readonly string[];
  readonly isOnlyTypes: boolean;
  readonly isLazy: boolean;
}

/** Static and dynamic imports, and exports that pass another module's on. */
export function importsOf(file: string): Import[] {
  return nodesOf(file).flatMap((node) => {
    if (!('source' in node) || node.source?.type !== 'Literal') return [];
    const written = String(node.source.value);
    return {
      target: written.startsWith('.')
        ? posix.join(posix.dirname(file), written)
        : written.replace(/^#(.*)/, '$1/index.ts'),
      names: node.type === 'ImportDeclaration' ? node.specifiers.map(({ local }) => local.name) : [],
      isLazy: node.type === 'ImportExpression',
      isOnlyTypes:
        ('importKind' in node && node.importKind === 'type') || ('exportKind' in node && node.exportKind === 'type'),
    };
  });
}
