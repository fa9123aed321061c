import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOGUE, compile } from './catalogues.ts';
import { allFiles, importsOf, modules, nodesOf, SOURCE, textOf } from './source.ts';

const catalogues = allFiles
  .filter((file) => CATALOGUE.test(file))
  .map((file) => {
    const door = file.replace('en.json', 'index.ts');
    const [, name] = textOf(door).match(/catalogue\('([^']+)'/);
    return { name, file, door, patterns: JSON.parse(readFileSync(join(SOURCE, file), 'utf8')) };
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
