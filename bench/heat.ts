/**
 * What ten matches at one table cost beside ten tables of four, and how soon their heat starts:
 *
 *   npx tsx bench/heat.ts [--runs N]
 */
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { chromium, type Page } from '@playwright/test';
import { findTestBrowser } from '../scripts/programs.ts';
import { at, range } from '../src/base/lists.ts';
import { seeded } from '../src/base/random.ts';
import { gather, ok } from '../src/server/testing/client.ts';
import { BUILT, openTable, paravent } from './server/contenders.ts';
import { cell, median } from './server/figures.ts';
import { cpuOf, MOVES_IN_A_GAME } from './server/load.ts';

const PEOPLE = 40;
const MATCHES = 10;
const SLOWDOWN = 4;

const runs = Number(parseArgs({ options: { runs: { type: 'string' } } }).values.runs ?? 7);
execSync('npm run --silent build && npx tsc -p bench/server', { stdio: 'inherit' });
const scratch = mkdtempSync(join(BUILT, 'heat-'));
process.on('exit', () => rmSync(BUILT, { recursive: true })).on('SIGINT', () => process.exit(1));
const random = seeded('heat');
const node = [process.execPath, '--import', join(BUILT, 'bench/server/probe.js')];
const server = await paravent.start(node, join(scratch, 'data'));

/** Microseconds of the server's CPU for a move, over ten whole games. Every table has a TV. */
async function costOfAMove(tables: number, walls = 1): Promise<number> {
  const crowd = { people: PEOPLE / tables, walls };
  const opened = await Promise.all(range(tables).map(() => openTable(server.url, random, crowd)));
  const before = await cpuOf(server);
  for (const _ of range(MOVES_IN_A_GAME)) {
    for (const match of range(MATCHES)) await at(opened, match % tables).move(Math.floor(match / tables));
  }
  const cost = (1e6 * ((await cpuOf(server)) - before)) / (MOVES_IN_A_GAME * MATCHES);
  if (!opened.every((table) => table.isOver())) throw new Error('A game has not ended after its last move.');
  for (const table of opened) table.close();
  return cost;
}

/** Milliseconds from the host's request until every socket has its match, and until a slowed phone has drawn its own. */
async function timeToStart(page: Page, people: number): Promise<{ sockets: number; phone: number }> {
  const opening = { game: 'blueprints', players: people, split: true, isStarted: false };
  const { id, host, seats } = await gather(server.url, opening as object);
  const lives = await Promise.all(seats.map((seat) => seat.live()));
  await page.goto(`${server.url}build.txt`);
  await page.evaluate(
    (visits) => localStorage.setItem('paravent.visits', visits),
    JSON.stringify([{ id, token: seats.at(-1)?.token }]),
  );
  await page.goto(`${server.url}#/table/${id}`);
  await page.getByText('Waiting for').first().waitFor();
  await page.waitForLoadState('networkidle');
  const drawn = page.evaluate<number>(`new Promise((resolve) => new MutationObserver((_, observer) => {
    if (!document.querySelector('main[data-meaning] button')) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
  }).observe(document.body, { subtree: true, childList: true }))`);
  await page.evaluate('0');

  const start = Date.now();
  await Promise.all([ok(host.start()), ...lives.map((live) => live.until(({ status }) => status === 'playing'))]);
  const times = { sockets: Date.now() - start, phone: (await drawn) - start };
  await Promise.all(lives.map((live) => live.close()));
  return times;
}

/** Runs the two in turn, so that a change in the machine's speed falls on both. The first turn only warms up. */
async function inTurn<Figure>(...measures: (() => Promise<Figure>)[]): Promise<Figure[][]> {
  const figures = measures.map((): Figure[] => []);
  for (const _ of range(runs + 1))
    for (const [index, measure] of measures.entries()) at(figures, index).push(await measure());
  return figures.map((all) => all.slice(1));
}

function row(name: string, many: readonly number[], four: readonly number[]): void {
  console.log(`| ${name} | ${cell(many)} | ${cell(four)} | ${(median(many) / median(four)).toFixed(2)} |`);
}

const [four = [], many = [], watched = []] = await inTurn(
  () => costOfAMove(MATCHES),
  () => costOfAMove(1),
  () => costOfAMove(1, PEOPLE - 4),
);
console.log(`| Measure | ${PEOPLE} in ${MATCHES} matches | A table of four | Ratio |\n|---|--:|--:|--:|`);
row('Server CPU for a move, µs', many, four);
row(`The same, with ${PEOPLE - 4} more watching the wall`, watched, four);

const browser = await chromium.launch({ executablePath: findTestBrowser() ?? undefined });
const page = await browser.newPage({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });
await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
const [small = [], large = []] = await inTurn(
  () => timeToStart(page, 4),
  () => timeToStart(page, PEOPLE),
);
for (const [name, key] of [
  ['Start, until every socket has it, ms', 'sockets'],
  [`Start, until a phone slowed ${SLOWDOWN}× has drawn it, ms`, 'phone'],
] as const) {
  row(
    name,
    large.map((times) => times[key]),
    small.map((times) => times[key]),
  );
}
await browser.close();
await server.stop();
