import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

/** Programs rely on each of these names, so none may ever go. */
const EXPORTS = {
  engine:
    'READY Refusal clockOption d6 dial findBot findGame formatRecord inWords labelled pick playGame replay seeded shuffled',
  blueprints: 'blueprints formatBuilding legalMoves parseBuilding score',
  borderlords: 'RESOURCES TRIBES borderlords',
  'borrowed-blueprint': 'borrowedBlueprint',
  games: 'games kits playlists',
  boxes: 'boxes',
  commands: 'commands',
  conformance: 'checkConformance',
  cli: 'runCli',
  worker: 'answerJobs',
  ui: 'Button HasAids PackArt SeatBadge useBeats',
  app: 'mountApp',
  'app-worker': 'serveJobs',
  vite: 'paravent',
};

test.each(Object.entries(EXPORTS))('%s exports %s', async (name, expected) => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(exports[name === 'engine' ? '.' : `./${name}`]).toBe(`./dist/entry/exports/${name}.js`);
  expect(Object.keys(await import(join(import.meta.dirname, `${name}.ts`))).sort()).toEqual(expected.split(' '));
});

test('no module is left off the list', () => {
  const modules = readdirSync(import.meta.dirname).filter((file) => !file.includes('.test.'));
  expect(modules.map((file) => file.replace('.ts', '')).sort()).toEqual(Object.keys(EXPORTS).sort());
});
