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

/** Parts that load alone: slow charts, limits that `--help` lists, and the words for a table's refusals. */
const SIDE_DOORS = ['lab/report/html', 'server/limits', 'table/messages'];

const imports = modules.flatMap((file) =>
  importsOf(file)
    .filter(({ target }) => allFiles.includes(target))
    .map((each) => ({ file, ...each })),
);
const named = (found) => found.map(({ file, target }) => `${file} → ${target}`);

const roomOf = (file) => file.split('/', file.startsWith('games/') ? 2 : 1).join('/');
const depthOf = (file) => LAYERS.findIndex((folders) => folders.includes(file.split('/')[0]));
const games = [...new Set(modules.filter((file) => file.startsWith('games/')).map(roomOf))];

const isOnlyDoor = (file) => file.endsWith('/index.ts') && !/^import /m.test(textOf(file));

function reachedFrom(start, next, reached = new Set()) {
  for (const other of next(start)) {
    if (reached.has(other)) continue;
    reached.add(other);
    reachedFrom(other, next, reached);
  }
  return reached;
}

function loadedBy(file) {
  const next = (each) =>
    modules.includes(each) ? importsOf(each).flatMap(({ target, isOnlyTypes }) => (isOnlyTypes ? [] : target)) : [];
  return [...reachedFrom(file, next)];
}

test('every folder has its layer', () => {
  expect(modules.filter((file) => depthOf(file) < 0)).toEqual([]);
});

test('imports point down, and games never import each other', () => {
  const isAgainst = ({ file, target }) => roomOf(target) !== roomOf(file) && depthOf(target) <= depthOf(file);
  expect(named(imports.filter(isAgainst))).toEqual([]);
});

test('no folders import each other, directly or by way of others', () => {
  // A door only hands on what is behind it. A folder's other files are one place, and each folder in it is another.
  const edges = imports
    .filter(({ file }) => !isOnlyDoor(file))
    .map((each) => ({ ...each, from: posix.dirname(each.file), to: posix.dirname(each.target) }))
    .filter(({ from, to }) => from !== to);
  const next = (folder) => edges.filter(({ from }) => from === folder).map(({ to }) => to);
  const reach = new Map([...new Set(edges.map(({ to }) => to))].map((to) => [to, reachedFrom(to, next)]));
  expect(named(edges.filter(({ from, to }) => reach.get(to).has(from)))).toEqual([]);
});

/** The doors by which one file may reach another, or `null` if it needs none. */
function doorsTo({ file, target }) {
  const folders = target.split('/').map((_, depth, parts) => parts.slice(0, depth).join('/'));
  const entered = folders.filter((folder) => !['', 'games'].includes(folder) && !file.startsWith(`${folder}/`));
  if (entered.length === 0 || (roomOf(file) === roomOf(target) && /^(games|entry)\//.test(file))) return null;
  const [front] = entered;
  // A game's rules, screens, paper and commands each run somewhere else.
  if (games.includes(front))
    return ['index', 'ui/index', 'print/index', 'commands'].map((door) => `${front}/${door}.ts`);
  return [front, ...SIDE_DOORS].map((folder) => `${folder}/index.ts`);
}

test('a folder is entered by its door', () => {
  // Styles are no part of a door, and `no-eval` must run before whatever stands behind one.
  const isBehindDoor = ({ target, isLazy }) => modules.includes(target) && !isLazy && target !== 'web/no-eval.ts';
  expect(named(imports.filter(isBehindDoor).filter((each) => doorsTo(each)?.includes(each.target) === false))).toEqual(
    [],
  );
});

test.each(games)('%s is named only in its folder and the entry files', (game) => {
  const name = new RegExp(posix.basename(game).replace('-', '.?'), 'i');
  const others = allFiles.filter((file) => /\.(tsx?|json)$/.test(file) && !['entry', game].includes(roomOf(file)));
  expect(others.filter((file) => name.test(textOf(file)))).toEqual([]);
});

test.each([...games.map((game) => `${game}/index.ts`), 'table/index.ts'])(
  '%s needs nothing from Node, React or the server',
  (file) => {
    const isHeavy = (target) => /^(node:|react|fastify|server\/|terminal\/)|\.(tsx|css)$/.test(target);
    expect(loadedBy(file).filter(isHeavy)).toEqual([]);
  },
);

test.each(['entry/cli.ts', 'entry/worker.ts'])('%s, which Node runs as it is, loads no screen or style', (file) => {
  expect(loadedBy(file).filter((target) => /\.(tsx|css)$/.test(target))).toEqual([]);
});
