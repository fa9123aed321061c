/**
 * Takes translations out of the app's scripts. `virtual:translations` loads one language's in two parts: the few
 * catalogues that the home page needs, and the rest.
 */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { LANGUAGES } from '../src/base/catalogue/index.ts';
import { compileAll } from './catalogues.ts';

const MODULE = 'virtual:translations';
const SOURCE = join(import.meta.dirname, '../src');
const ENGLISH = /\/messages\/en\.json$/;
const TRANSLATED = LANGUAGES.filter((language) => language !== 'en');

/** What the home page says as it opens. */
const AT_HOME = /^(ui|web|[\w-]+\.box)$/;
/** It carries these too, but has fetched the rest by the time that it refuses anything. The build fails on any other. */
const REFUSALS = /^(base|engine|protocol)$/;

function nameOf(english: string): string {
  const door = readFileSync(join(dirname(english), 'index.ts'), 'utf8');
  return door.match(/catalogue\('([^']+)'/)?.[1] ?? '';
}

function partOf(language: string, part: string): string {
  const catalogues = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .map((file) => join(SOURCE, file))
    .filter((file) => file.endsWith(join('messages', 'en.json')))
    .map((english) => ({ name: nameOf(english), file: join(dirname(english), `${language}.json`) }))
    .filter(({ name, file }) => AT_HOME.test(name) === (part === 'home') && existsSync(file))
    .map(({ name, file }) => [name, compileAll(readFileSync(file, 'utf8'))]);
  return `export default JSON.parse(${JSON.stringify(JSON.stringify(Object.fromEntries(catalogues.sort())))});`;
}

export function translations(): Plugin {
  return {
    name: 'translations',
    enforce: 'pre',
    resolveId: { filter: { id: RegExp(`^${MODULE}`) }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: [RegExp(`^\0${MODULE}`), RegExp(`/messages/(${TRANSLATED.join('|')})\\.json$`)] },
      handler(id) {
        if (!id.includes(MODULE)) return '{}';
        const [language, part] = id.split('/')[1]?.split('-') ?? [];
        if (language && part) return partOf(language, part);
        const loaders = TRANSLATED.flatMap((each) => [`${each}-home`, `${each}-rest`]).map(
          (name) => `'${name}': () => import('${MODULE}/${name}')`,
        );
        return `export default async (language, part) => (await { ${loaders} }[language + '-' + part]()).default;`;
      },
    },
    generateBundle(_, files) {
      const page = Object.values(files).find((file) => file.type === 'chunk' && file.facadeModuleId?.endsWith('.html'));
      if (page?.type !== 'chunk') return;
      const strays = [page, ...page.imports.map((name) => files[name])]
        .flatMap((file) => (file?.type === 'chunk' ? file.moduleIds : []))
        .filter((id) => ENGLISH.test(id) && ![AT_HOME, REFUSALS].some((names) => names.test(nameOf(id))));
      if (strays.length > 0) this.error(`The home page carries ${strays}. Load it lazily, or add it to AT_HOME.`);
    },
  };
}
