/**
 * The pack editor's icons, cut down from their packages as the app is built. `virtual:icons` gives only the addresses
 * of an index and of a sheet for each group, so nothing is fetched until it is wanted.
 */
import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';
import { LANGUAGES as READERS } from '../src/base/catalogue/index.ts';
import type { Group, IconEntry } from '../src/games/borrowed-blueprint/ui/editor/pictures/icon-search.ts';

const MODULE = 'virtual:icons';
const ART = '@iconify-json/fluent-emoji-flat';
const WORDS = 'emojibase-data';

/** By Unicode's numbers for them. */
const GROUPS: Readonly<Record<number, Group>> = {
  0: 'faces',
  1: 'people',
  3: 'nature',
  4: 'food',
  5: 'places',
  6: 'play',
  7: 'things',
  8: 'signs',
};

const ENGLISH = ['en-gb', 'en'];
/** A teacher of languages names her pieces in them. An icon is tagged only in English. */
const LANGUAGES = [...ENGLISH, 'fr', 'es', 'de', 'it'];

/** What has no place on a class's projector, and the two further copies of each job and sport, which are a quarter of the art. */
const LEFT_OUT = /^(middle-finger|cigarette|love-hotel|biting-lip|no-one-under-eighteen)$|^(wo)?m[ae]n-|bunny-ears/;

/** What a class calls things that Unicode names otherwise. */
const EVERYDAY_NAMES: Readonly<Record<string, readonly string[]>> = {
  automobile: ['car'],
  backpack: ['bag', 'school bag'],
  bathtub: ['bath'],
  bicycle: ['bike'],
  'birthday-cake': ['cake'],
  'closed-book': ['book'],
  cookie: ['biscuit'],
  'crescent-moon': ['moon'],
  'deciduous-tree': ['tree'],
  droplet: ['water'],
  ewe: ['sheep'],
  'health-worker': ['doctor', 'nurse'],
  'hot-beverage': ['cup', 'tea'],
  man: ['dad', 'father'],
  'old-man': ['grandad', 'grandpa', 'grandfather'],
  'old-woman': ['granny', 'grandma', 'grandmother'],
  package: ['box'],
  'cooked-rice': ['rice'],
  'red-heart': ['heart'],
  'crying-face': ['sad'],
  'smiling-face-with-smiling-eyes': ['happy'],
  snowflake: ['snow'],
  'soccer-ball': ['ball'],
  tangerine: ['orange'],
  tulip: ['flower'],
  wastebasket: ['bin'],
  woman: ['mum', 'mom', 'mother'],
};

interface Emoji {
  readonly hexcode: string;
  readonly label: string;
  readonly group?: number;
  readonly order?: number;
  readonly tags?: readonly string[];
}

const textOf = (file: string) => readFileSync(createRequire(import.meta.url).resolve(file), 'utf8');
/** The packages differ in case, in leading zeros, and in whether they ask for the coloured form. */
const keyOf = (hexcode: string) => hexcode.toLowerCase().replace(/^0+|-fe0f/g, '');

function iconFiles(): Record<string, unknown> {
  const art: Record<string, { body: string }> = JSON.parse(textOf(`${ART}/icons.json`)).icons;
  const ids = new Map(
    Object.entries<string>(JSON.parse(textOf(`${ART}/chars.json`))).map(([code, id]) => [keyOf(code), id]),
  );
  const lists = LANGUAGES.map((language): Emoji[] => JSON.parse(textOf(`${WORDS}/${language}/compact.json`)));
  const languages = lists.map((list) => new Map(list.map((emoji) => [emoji.hexcode, emoji])));
  const inOrder = lists[0]?.toSorted((one, other) => (one.order ?? 0) - (other.order ?? 0)) ?? [];
  const index = inOrder.flatMap(({ hexcode, group: number = -1 }): IconEntry[] => {
    const [id = '', group] = [ids.get(keyOf(hexcode)), GROUPS[number]];
    if (!group || !art[id] || LEFT_OUT.test(id)) return [];
    const words = languages.flatMap((language) => language.get(hexcode) ?? []);
    const names = new Set([...words.map(({ label }) => label), ...(EVERYDAY_NAMES[id] ?? [])]);
    const tags = new Set(words.slice(0, ENGLISH.length).flatMap((each) => each.tags ?? []));
    const placeOf = (language: string) =>
      [...names].indexOf(languages[LANGUAGES.indexOf(language)]?.get(hexcode)?.label ?? '');
    const labels = READERS.map((language) => (language === 'en' ? 0 : Math.max(0, placeOf(language))));
    return [{ id, group, names: [...names], labels, tags: [...tags].join(' ') }];
  });
  const sheetOf = (group: Group) =>
    Object.fromEntries(index.flatMap((icon) => (icon.group === group ? [[icon.id, art[icon.id]?.body]] : [])));
  return { index, ...Object.fromEntries(Object.values(GROUPS).map((group) => [group, sheetOf(group)])) };
}

/** Both are under the MIT licence, whose notice must go with them. The art's package has no copy of it. */
function notice(): string {
  const { name, author } = JSON.parse(textOf(`${ART}/info.json`));
  const licence = textOf(`${WORDS}/LICENSE`);
  const forArt = licence.replace(/^Copyright.*/m, `Copyright (c) ${author.name}.`);
  return `${name}, ${author.url}\n\n${forArt}\n\nEmojibase, https://emojibase.dev, from Unicode's CLDR\n\n${licence}`;
}

/** What `virtual:icons` has the address of, under each key. */
function assets(): { key: string; name: string; source: string }[] {
  const data = Object.entries(iconFiles()).map(([key, each]) => ({
    key,
    name: `icons-${key}.json`,
    source: JSON.stringify(each),
  }));
  return [...data, { key: 'notice', name: 'icons-notice.txt', source: notice() }];
}

/** Another package's Vite has neither this plugin nor the art, so a built module that wants the icons gets them as files. */
export function writeIconsBeside(built: string): void {
  const files = assets();
  for (const { name, source } of files) writeFileSync(join(dirname(built), name), source);
  const imports = files.map(({ key, name }) => `import ${key} from './${name}?url&no-inline';\n`);
  writeFileSync(
    join(dirname(built), 'icon-addresses.js'),
    `${imports.join('')}export default { ${files.map(({ key }) => key).join()} };\n`,
  );
  writeFileSync(built, readFileSync(built, 'utf8').replace(`'${MODULE}'`, "'./icon-addresses.js'"));
}

export function icons(): Plugin {
  return {
    name: 'icons',
    resolveId: { filter: { id: RegExp(`^${MODULE}$`) }, handler: () => `\0${MODULE}` },
    load: {
      filter: { id: RegExp(`^\0${MODULE}$`) },
      handler() {
        const addressOf = (name: string, source: string) =>
          this.environment.mode === 'build'
            ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name, source })}`
            : `'data:text/plain;base64,${Buffer.from(source).toString('base64')}'`;
        const files = assets().map(({ key, name, source }) => `${key}: ${addressOf(name, source)}`);
        return `export default { ${files.join()} };`;
      },
    },
  };
}
