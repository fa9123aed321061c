/**
 * How often one Blueprints bot beats a table of another, and how long it thinks:
 *
 *   npx tsx bench/blueprints-strength.ts [MATCH…]
 *
 * A match is written `hard,sampler,4`: the bot, its opponents' level and the number of players. Without any, it plays all.
 */
import { findBot } from '../src/engine/bot.ts';
import type { Game } from '../src/engine/game.ts';
import { at, range, sum } from '../src/engine/lists.ts';
import { blueprints } from '../src/games/blueprints/game.ts';
import { USUAL_OPTIONS } from '../src/games/blueprints/options.ts';
import { type Entrant, playDeal } from '../src/lab/entrants.ts';
import { formatInterval, percent } from '../src/lab/format.ts';
import { winRate } from '../src/lab/statistics.ts';
import { cpuSeconds } from './blueprints-clock.ts';

const GAMES = 400;
/** Kept for these figures: no bot is tuned on it. */
const SEED = 'benchmark';

const MATCHES = [
  'hard,sampler,2',
  'hard,sampler,4',
  'hard,medium,2',
  'medium,easy,2',
  'easy,random,2',
  'easy,greedy,2',
  'medium,sampler,2',
  'sampler,greedy,2',
  'sampler,greedy,4',
];

const game: Game = blueprints;

function playMatch(level: string, against: string, players: number): string[] {
  const { play } = findBot(game, level);
  const seconds: number[] = [];
  const rival: Entrant = { name: against, isGuest: false, play: findBot(game, against).play };
  const timed: Entrant = {
    name: level,
    isGuest: false,
    play(...question) {
      const began = cpuSeconds();
      const move = play(...question);
      seconds.push(cpuSeconds() - began);
      return move;
    },
  };
  const shares = range(GAMES).map((index) => {
    const seat = index % players;
    const seated = range(players).map((other) => (other === seat ? timed : rival));
    const { winners } = game.result(playDeal(game, USUAL_OPTIONS, seated, { seed: SEED, index }).state);
    return winners.includes(seat) ? 1 / winners.length : 0;
  });
  const wins = winRate(sum(shares), GAMES);
  return [percent(wins.value), formatInterval(wins, 'wins'), ...thinkingTimes(seconds)];
}

/** The mean, and the 95th percentile with the order statistics that bound it 95 times in 100. */
function thinkingTimes(seconds: readonly number[]): string[] {
  const sorted = seconds.toSorted((a, b) => a - b);
  const { length } = sorted;
  const milliseconds = (time: number) => (1000 * time).toFixed(1);
  const ranked = (errors: number) =>
    milliseconds(at(sorted, Math.round(0.95 * length + errors * Math.sqrt(0.95 * 0.05 * length))));
  return [milliseconds(sum(sorted) / length), `${ranked(0)} (${ranked(-1.96)} to ${ranked(1.96)})`];
}

console.log(
  '| Bot | Against | Wins | 95% interval | Mean ms a move | 95th percentile, ms |\n|---|---|---|---|---|---|',
);
for (const match of process.argv.length > 2 ? process.argv.slice(2) : MATCHES) {
  const [level = '', against = '', players = '2'] = match.split(',');
  const figures = playMatch(level, against, Number(players));
  console.log(`| \`${level}\` | ${Number(players) - 1} \`${against}\` | ${figures.join(' | ')} |`);
}
