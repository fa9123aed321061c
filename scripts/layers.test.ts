import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { allFiles, importsOf, modules, textOf } from './source.ts';

/** From the top. A folder may import only from those on a lower line. */
const LAYERS = [
  ['entry'],
  ['cli'],
  ['server'],
  ['web'],
  ['lab', 'conformance'],
  ['table'],
  ['games'],
  ['jobs'],
  ['ui', 'print', 'terminal'],
  ['engine'],
  ['base'],
];

const imports = modules.flatMap((file) =>
  importsOf(file)
    .filter(({ target }) => allFiles.includes(target))
    .map(({ target }) => ({ file, target })),
);
const named = (found) => found.map(({ file, target }) => `${file} → ${target}`);

const roomOf = (file) => file.split('/', file.startsWith('games/') ? 2 : 1).join('/');
const depthOf = (file) => LAYERS.findIndex((folders) => folders.includes(file.split('/')[0]));
const games = [...new Set(modules.filter((file) => file.startsWith('games/')).map(roomOf))];

function reachedFrom(start, next, reached = new Set()) {
  for (const other of next(start)) {
    if (reached.has(other)) continue;
    reached.add(other);
    reachedFrom(other, next, reached);
  }
  return reached;
}

test('every folder has its layer', () => {
  expect(modules.filter((file) => depthOf(file) < 0)).toEqual([]);
});

test('imports point down, and games never import each other', () => {
  const isAgainst = ({ file, target }) => roomOf(target) !== roomOf(file) && depthOf(target) <= depthOf(file);
  expect(named(imports.filter(isAgainst))).toEqual([]);
});

test.each(games)('%s is named only in its folder and the entry files', (game) => {
  const name = new RegExp(posix.basename(game).replace('-', '.?'), 'i');
  const others = allFiles.filter((file) => /\.(tsx?|json)$/.test(file) && !['entry', game].includes(roomOf(file)));
  expect(others.filter((file) => name.test(textOf(file)))).toEqual([]);
});

test.each([...games.map((game) => `${game}/game.ts`), 'table/index.ts'])(
  '%s needs nothing from Node, React or the server',
  (file) => {
    const next = (each) =>
      modules.includes(each) ? importsOf(each).flatMap(({ target, isOnlyTypes }) => (isOnlyTypes ? [] : target)) : [];
    const isHeavy = (target) => /^(node:|react|fastify|server\/|terminal\/)|\.(tsx|css)$/.test(target);
    expect([...reachedFrom(file, next)].filter(isHeavy)).toEqual([]);
  },
);
