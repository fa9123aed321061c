import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join as path } from 'node:path';
import { expectAccessible } from '../support/checks.ts';
import { button } from '../support/controls.ts';
import { expect } from '../support/fixtures.ts';
import { CHECKOUT, testsIn } from '../support/hosting/project.ts';
import { addBot, host, join, passReveal, start, watch } from '../support/table.ts';

const test = testsIn(({ folder, run, pack }) => {
  const filter = (file) => !/raft.(node_modules|dist)/.test(file);
  cpSync(path(CHECKOUT, 'examples/raft'), folder, { recursive: true, filter });
  run('npm', 'install', pack());
  run('npm', 'run', 'build');
}, 'dist/entry/cli.js');

test('Raft passes the conformance check', ({ project }) => {
  expect(project.run('npm', 'test')).toMatch(/pass 2\b/);
});

test('Raft gets the lobby, a bot, the clock, a TV, reconnects and the replay', async ({ server, device }) => {
  const [ada, ben, tv] = [await device(), await device(), await device('tv')];
  const table = await host(ada, 'raft', { name: 'Ada', options: { rounds: 1, seconds: 600 } });
  await join(ben, table, 'Ben');
  await addBot(ada, 'random');
  await watch(tv, table);
  await start(ada);
  await expect(tv.getByRole('timer')).toBeVisible();
  await expectAccessible(ada);

  await button(ada, /^Load your/).click();
  await expect(tv.getByRole('listitem').filter({ hasText: 'Ada' }).first()).toHaveText(/Ada\s*loads\s*0/);
  const crate = await button(ben, /^Load your/).textContent();
  await server.kill();
  await server.start();
  await ben.reload();
  await button(ben, crate).click();

  for (const page of [ada, ben, tv])
    await expect(page.getByRole('heading', { name: /wins!|share the win|a draw/ })).toBeVisible();
  await ada.getByRole('link', { name: 'Replay' }).click();
  await expect(ada.getByRole('slider')).toBeVisible();
});

test("Raft's bell keeps a silent player's crate ashore", async ({ server, device }) => {
  const page = await device();
  const { id } = await host(page, 'raft', { name: 'Ada', options: { rounds: 1, seconds: 1 } });
  await addBot(page, 'random');
  await start(page);
  await expect(page.getByRole('heading', { name: /wins!|share the win|a draw/ })).toBeVisible();
  expect((await server.api('GET', `tables/${id}/record`)).events).toContainEqual({ by: 0, type: 'keep' });
});

test('our games stand beside Raft, with their bots, kits and commands', async ({ project, device }) => {
  const raft = (...words) => JSON.parse(project.run('node', 'dist/entry/cli.js', ...words, '--json'));
  expect(raft('score', 'G6 . . / . . .').total).toBe(6);
  expect(raft('print', 'borderlords', '--out', 'kit.pdf').pages).toBeGreaterThan(1);
  expect(raft('simulate', 'blueprints', '--bots', 'easy,random', '--games', '2').games).toBe(2);
  expect(readdirSync(path(project.folder, 'dist/app/assets')).join()).toMatch(/icons-index-[\w-]+\.json/);

  const page = await device();
  await page.goto('./');
  for (const name of ['Raft', 'Blueprints', 'Borderlords', 'Borrowed Blueprint'])
    await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
  await page.goto('./#/lab');
  await page.getByLabel('Game', { exact: true }).selectOption({ label: 'Borderlords' });
  await page.getByRole('checkbox', { name: 'spread', exact: true }).check();
  await page.getByLabel('Games for each variant').selectOption({ label: '30' });
  await button(page, 'Run').click();
  await expect(page.getByRole('link', { name: /^Print it/ }).first()).toBeVisible();
  await page.goto('./#/solo/borderlords?options={"seconds":null}');
  await button(page, 'Start').click();
  await passReveal(button(page, 'Lock in'));
});

test('Raft gets the lab, as a command and as a page', async ({ project, device }) => {
  project.run('node', 'dist/entry/cli.js', 'lab', 'raft', '--vary', 'rounds=2,6', '--games', '50', '--out', 'lab');
  expect(readFileSync(path(project.folder, 'lab/report.html'), 'utf8')).toContain('rounds=6');

  const page = await device('laptop');
  await page.goto('./#/lab');
  await button(page, 'Run').click();
  await expect(page.getByRole('region', { name: 'Report' })).toBeVisible();
});
