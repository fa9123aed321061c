/** Catalogues are compiled as the app is built, so that it carries no parser. */
import { type MessageFormatElement, parse } from '@formatjs/icu-messageformat-parser';
import type { Plugin } from 'vite';

const CATALOGUE = /\/messages\/\w+\.json$/;

export function compile(pattern: string): MessageFormatElement[] {
  return parse(pattern, { ignoreTag: true });
}

export function compileAll(json: string) {
  const patterns = Object.entries<string>(JSON.parse(json));
  return Object.fromEntries(patterns.map(([key, pattern]) => [key, compile(pattern)]));
}

export function compiledCatalogues(): Plugin {
  const parser = '@formatjs/icu-messageformat-parser';
  return {
    name: 'compiled-catalogues',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ resolve: { alias: [{ find: RegExp(`^${parser}$`), replacement: `${parser}/no-parser.js` }] } }),
    transform: {
      filter: { id: CATALOGUE },
      handler: (json) => JSON.stringify(compileAll(json)),
    },
  };
}
