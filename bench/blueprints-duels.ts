/**
 * Duels between Blueprints bots that think too long for a large sample:
 *
 *   npx tsx bench/blueprints-duels.ts BOT RIVAL DEALS
 *
 * `first-hard` is the first release's `hard`. Each deal is played twice, with the seats swapped, and wins are given both
 * as they fell and with the luck taken out. A row is printed every few deals.
 */
import { range, sum } from '../src/base/lists.ts';
import { seeded } from '../src/base/random.ts';
import { type Bot, findBot } from '../src/engine/bot.ts';
import { playOut } from '../src/engine/playout.ts';
import { blueprints } from '../src/games/blueprints/game.ts';
import { USUAL_OPTIONS } from '../src/games/blueprints/rules/options.ts';
import type { State } from '../src/games/blueprints/rules/rules.ts';
import { formatInterval, percent } from '../src/lab/report/format.ts';
import { type Estimate, mean, winRate } from '../src/lab/stats/statistics.ts';
import { luckOf } from './blueprints-luck.ts';
import { SEED, thinkingTimes, timed } from './strength.ts';
import { yardstick } from './yardstick.ts';

const DEALS_IN_A_ROW = 5;

const [level = 'hard', rivalLevel = 'first-hard', deals = '100'] = process.argv.slice(2);
const [seconds, rivalSeconds]: [number[], number[]] = [[], []];
const bot = timed(await botOf(level), seconds);
const rival = timed(await botOf(rivalLevel), rivalSeconds);

async function botOf(name: string): Promise<Bot> {
  return (name === 'first-hard' ? await yardstick(blueprints) : findBot(blueprints, name)).play;
}

function duel(deal: number, seat: number) {
  const seed = `${SEED}/${deal}`;
  const bots = seat === 0 ? [bot, rival] : [rival, bot];
  const { state, states } = playOut(blueprints, { options: USUAL_OPTIONS, bots, seed });
  const { winners } = blueprints.result(state as State);
  const won = Number(winners.includes(seat)) / winners.length;
  return { won, earned: won - luckOf(states as State[], seat, seeded(seed, 'luck')) };
}

const print = (cells: readonly unknown[]) => console.log(`| ${cells.join(' | ')} |`);
const inWords = (wins: Estimate) => `${percent(wins.value)} (${formatInterval(wins, 'wins')})`;
const headings = [level, rivalLevel].flatMap((name) => [`\`${name}\`: mean ms a move`, '95th percentile']);
print(['Games', 'Wins', 'Without luck', ...headings]);
console.log(`|${'---|'.repeat(3 + headings.length)}`);

let wins = 0;
const earnings: number[] = [];
for (const deal of range(Number(deals))) {
  const pair = range(2).map((seat) => duel(deal, seat));
  wins += sum(pair.map(({ won }) => won));
  earnings.push(sum(pair.map(({ earned }) => earned)) / 2);
  if (earnings.length % DEALS_IN_A_ROW !== 0 && earnings.length < Number(deals)) continue;
  const games = 2 * earnings.length;
  print([
    games,
    inWords(winRate(wins, games)),
    inWords(mean(earnings)),
    ...[seconds, rivalSeconds].flatMap(thinkingTimes),
  ]);
}
