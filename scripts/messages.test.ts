import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '../src/base/catalogue/index.ts';
import { compile } from './catalogues.ts';
import { allFiles, importsOf, modules, nodesOf, SOURCE, textOf } from './source.ts';

const patternsIn = (file) => JSON.parse(readFileSync(join(SOURCE, file), 'utf8'));

const catalogues = allFiles
  .filter((file) => file.endsWith('/messages/en.json'))
  .map((file) => {
    const door = file.replace('en.json', 'index.ts');
    const [, name] = textOf(door).match(/catalogue\('([^']+)'/);
    return { name, file, door, patterns: patternsIn(file) };
  });

/** The names of the values that a compiled message needs. */
function namesIn(parts) {
  return parts.flatMap(({ type, value, options = {} }) => [
    ...(type !== 0 && value ? [value] : []),
    ...Object.values(options).flatMap((option) => namesIn(option.value)),
  ]);
}

/** A key is written out, chosen between such keys, or has a fixed start, as `outcome.${kind}` has. */
function keysOf(node, known) {
  if (node.type === 'Literal') return [node.value];
  if (node.type === 'ConditionalExpression')
    return [node.consequent, node.alternate].flatMap((key) => keysOf(key, known));
  if (node.type !== 'TemplateLiteral' || node.quasis[0].value.raw === '') return [];
  const form = RegExp(`^${node.quasis.map(({ value }) => value.raw.replaceAll('.', '\\.')).join('[^.]+')}$`);
  return known.filter((key) => form.test(key));
}

/** Every call of a catalogue's `say` or `message`, with the keys that it may name and the values that it gives. */
const calls = modules.flatMap((file) =>
  importsOf(file).flatMap(({ target, names }) => {
    const catalogue = catalogues.find(({ door }) => door === target);
    if (!catalogue) return [];
    return nodesOf(file)
      .filter(({ type, callee }) => type === 'CallExpression' && names.includes(callee.name))
      .map(({ start, arguments: [key, values] }) => ({
        place: `${file}:${textOf(file).slice(0, start).split('\n').length}`,
        catalogue,
        keys: keysOf(key, Object.keys(catalogue.patterns)),
        given: values?.properties?.map((property) => property.key?.name) ?? [],
      }));
  }),
);

test('each catalogue has a name of its own, and no key twice', () => {
  const names = catalogues.map(({ name }) => name);
  const keys = catalogues.flatMap(({ name, file }) =>
    [...textOf(file).matchAll(/^ {2}"([^"]+)":/gm)].map(([, key]) => `${name}:${key}`),
  );
  expect([...names, ...keys].filter((each, index, all) => all.indexOf(each) !== index)).toEqual([]);
});

test('no key is missing', () => {
  const isMissing = ({ keys, catalogue }) => keys.length === 0 || keys.some((key) => !(key in catalogue.patterns));
  expect(calls.filter(isMissing).map(({ place }) => place)).toEqual([]);
});

test('no key is unused', () => {
  const used = new Set(calls.flatMap(({ keys, catalogue }) => keys.map((key) => `${catalogue.file}: ${key}`)));
  const all = catalogues.flatMap(({ file, patterns }) => Object.keys(patterns).map((key) => `${file}: ${key}`));
  expect(all.filter((key) => !used.has(key))).toEqual([]);
});

test('each call writes out every value that its message needs', () => {
  const lacking = calls.flatMap(({ place, catalogue, keys, given }) =>
    keys
      .flatMap((key) => namesIn(compile(catalogue.patterns[key] ?? '')))
      .filter((name) => !given.includes(name))
      .map((name) => `${place} lacks ${name}`),
  );
  expect(lacking).toEqual([]);
});

test('no refusal and no screen has a sentence written in place', () => {
  const spoken = ['aria-label', 'alt', 'title', 'label', 'placeholder'];
  const hasWords = (text) => /\p{L}{2}/u.test(text);
  const isWritten = (node) =>
    (node?.type === 'Literal' && hasWords(node.raw)) ||
    (node?.type === 'TemplateLiteral' && node.quasis.some(({ value }) => hasWords(value.raw)));
  const isBypass = ({ type, callee, arguments: given, name, value }) =>
    (type === 'NewExpression' && callee.name === 'Refusal' && isWritten(given[1])) ||
    (type === 'JSXText' && hasWords(value)) ||
    (type === 'JSXAttribute' && spoken.includes(name.name) && isWritten(value?.expression ?? value));
  const product = modules.filter((file) => !file.startsWith('entry/dev/'));
  expect(product.filter((file) => nodesOf(file).some(isBypass))).toEqual([]);
});

/** The command line and the API's own refusals stay in English. */
const ONLY_ENGLISH = /^(cli|terminal|server)\b/;
const LITERAL = 0;
const PLURAL = 6;
const COUNT = 7;

const partsIn = (parts) =>
  parts.flatMap((part) => [part, ...Object.values(part.options ?? {}).flatMap((option) => partsIn(option.value))]);
const wordsIn = (parts) => partsIn(parts).flatMap(({ type, value }) => (type === LITERAL ? value : []));
/** A value that only picks a form may be of no use in another language. */
const shownIn = (parts) =>
  partsIn(parts).flatMap(({ type, value, options }) => {
    const isCounted = Object.values(options ?? {}).some((option) => option.value.some((part) => part.type === COUNT));
    return type !== LITERAL && value && (isCounted || !options) ? value : [];
  });
const isAmong = (some, all) => some.every((each) => all.includes(each));
const choicesIn = (parts) =>
  partsIn(parts).flatMap(({ type, value, options = {} }) =>
    type === PLURAL ? [] : Object.keys(options).map((choice) => `${value}=${choice}`),
  );

/** What is wrong with a translation, if anything. */
function faultOf(pattern, english) {
  const [parts, original] = [compile(pattern), compile(english)];
  // In ICU a straight apostrophe quotes a brace, so that `l'{name}` would show as "l{name}".
  if (wordsIn(parts).some((words) => /[{}]/.test(words))) return 'a brace would be shown';
  if (!isAmong(namesIn(parts), namesIn(original))) return 'it needs a value that is not given';
  if (!isAmong(shownIn(original), namesIn(parts))) return 'it leaves a value out';
  if (!isAmong(choicesIn(original), choicesIn(parts))) return 'it lacks a choice';
  // In French the singular is for 0 too.
  const singulars = partsIn(parts).flatMap(({ type, options }) => (type === PLURAL && options.one?.value) || []);
  if (wordsIn(singulars).some((words) => /\b1\b/.test(words))) return 'a singular holds a literal 1';
}

test.each([
  ["Voici l'{name}.", 'Here is {name}.', 'a brace would be shown'],
  ['Voici {nom}.', 'Here is {name}.', 'it needs a value that is not given'],
  ['Des points', '{n, plural, one {# point} other {# points}}', 'it leaves a value out'],
  ['{by, select, moi {Vous} other {On}}', '{by, select, own {You} other {They}}', 'it lacks a choice'],
  ['{n, plural, one {1 point} other {# points}}', '{n} points', 'a singular holds a literal 1'],
  ['Voici l’{name}.', 'Here is {name}.', undefined],
])('the translation %j of %j: %s', (pattern, english, fault) => expect(faultOf(pattern, english)).toBe(fault));

describe.each(LANGUAGES.filter((language) => language !== 'en'))('in %s', (language) => {
  const translated = catalogues
    .filter(({ name }) => !ONLY_ENGLISH.test(name))
    .map(({ file, door, patterns }) => {
      const own = file.replace('en.json', `${language}.json`);
      const isLoaded = importsOf(door).some(({ target }) => target === own);
      return { file: own, english: patterns, patterns: isLoaded ? patternsIn(own) : {} };
    });

  test('every message is translated, and no other', () => {
    const keysOf = (part) => translated.flatMap((each) => Object.keys(each[part]).map((key) => `${each.file}: ${key}`));
    expect(keysOf('patterns')).toEqual(keysOf('english'));
  });

  test('no translation has a fault', () => {
    const faults = translated.flatMap(({ file, english, patterns }) =>
      Object.entries(patterns).flatMap(([key, pattern]) => {
        const fault = key in english && faultOf(pattern, english[key]);
        return fault ? `${file}: ${key}: ${fault}` : [];
      }),
    );
    expect(faults).toEqual([]);
  });
});
