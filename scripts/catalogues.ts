/** Catalogues are compiled as the app is built, so that it carries no parser. */
import { type MessageFormatElement, parse } from '@formatjs/icu-messageformat-parser';
import type { Plugin } from 'vite';

export const CATALOGUE = /\/messages\/\w+\.json$/;

export function compile(pattern: string): MessageFormatElement[] {
  return parse(pattern, { ignoreTag: true });
}

export function compileAll(json: string, edit = (parts: MessageFormatElement[]) => parts) {
  const patterns = Object.entries<string>(JSON.parse(json));
  return Object.fromEntries(patterns.map(([key, pattern]) => [key, edit(compile(pattern))]));
}

/** `edit` may change each compiled message. */
export function compiledCatalogues(edit?: (parts: MessageFormatElement[]) => MessageFormatElement[]): Plugin {
  const parser = '@formatjs/icu-messageformat-parser';
  return {
    name: 'compiled-catalogues',
    apply: 'build',
    enforce: 'pre',
    config: () => ({ resolve: { alias: [{ find: RegExp(`^${parser}$`), replacement: `${parser}/no-parser.js` }] } }),
    transform: {
      filter: { id: CATALOGUE },
      handler: (json) => JSON.stringify(compileAll(json, edit)),
    },
  };
}
