/** What the benchmarks of bot strength share: one bot against a table of another, and how long it thinks. */

import { at, range, sum } from '../src/base/lists.ts';
import { type Bot, type BotLevel, findBot } from '../src/engine/bot.ts';
import { type Game, settleOptions } from '../src/engine/game.ts';
import { findOption, readValue, withOptions } from '../src/engine/option-reader/read.ts';
import { formatInterval, percent } from '../src/lab/report/format.ts';
import { type Entrant, playDeal } from '../src/lab/run/entrants.ts';
import { type Estimate, winRate, Z } from '../src/lab/stats/statistics.ts';

const GAMES = 400;
/** Kept for these figures: no bot is tuned on it. */
export const SEED = 'held-out';

export interface Match {
  readonly bot: BotLevel;
  /** Plays every other seat. */
  readonly against: BotLevel;
  readonly players: number;
  /** Each as `key=value`. */
  readonly options?: readonly string[];
  readonly games?: number;
}

export interface Outcome {
  /** A shared win is split. */
  readonly wins: Estimate;
  /** The CPU time of each of the bot's moves. */
  readonly seconds: readonly number[];
}

/** The CPU time that this process has used, which other work on the machine doesn't add to. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The same bot, adding the CPU time of each move to `seconds`. */
export function timed(play: Bot, seconds: number[]): Bot {
  return (...question) => {
    const began = cpuSeconds();
    const move = play(...question);
    seconds.push(cpuSeconds() - began);
    return move;
  };
}

/** Reads `hard,medium,4` or `hard,medium,4,rounds=5`: the bot, its opponents, the number of players and any options. */
export function parseMatch(game: Game, text: string): Match {
  const [bot = '', against = '', players = '2', ...options] = text.split(/,(?![^[]*\])/);
  return { bot: findBot(game, bot), against: findBot(game, against), players: Number(players), options };
}

/** The bot takes each seat in turn. */
export function playMatch(game: Game, { bot, against, players, options = [], games = GAMES }: Match): Outcome {
  const values = options
    .map((option) => option.split('='))
    .map(([key = '', value = '']) => [key, readValue(findOption(game, key), value)]);
  const settled = settleOptions(game, withOptions(game, Object.fromEntries(values)), { players, hasBots: true });
  const seconds: number[] = [];
  const rival: Entrant = { name: against.level, isGuest: false, play: against.play };
  const entrant: Entrant = { name: bot.level, isGuest: false, play: timed(bot.play, seconds) };
  const shares = range(games).map((index) => {
    const seat = index % players;
    const seated = range(players).map((other) => (other === seat ? entrant : rival));
    const { winners } = game.result(playDeal(game, settled, seated, { seed: SEED, index }).state);
    return winners.includes(seat) ? 1 / winners.length : 0;
  });
  return { wins: winRate(sum(shares), games), seconds };
}

/** Plays the matches, and prints each as a row of a Markdown table as soon as it ends. */
export function printMatches(game: Game, matches: readonly Match[]): void {
  printTable(matches, ['Mean ms a move', '95th percentile, ms'], (match) => {
    const { wins, seconds } = playMatch(game, match);
    return { wins, more: thinkingTimes(seconds) };
  });
}

/** The same, with the number of games in place of the thinking times. */
export function printWins(game: Game, matches: readonly Match[]): void {
  printTable(matches, ['Games'], (match) => ({ wins: playMatch(game, match).wins, more: [`${match.games ?? GAMES}`] }));
}

function printTable(
  matches: readonly Match[],
  moreHeadings: readonly string[],
  measure: (match: Match) => { wins: Estimate; more: readonly string[] },
): void {
  const print = (cells: readonly string[]) => console.log(`| ${cells.join(' | ')} |`);
  const headings = ['Bot', 'Against', 'Wins', '95% interval', ...moreHeadings];
  print(headings);
  console.log(`|${'---|'.repeat(headings.length)}`);
  for (const match of matches) {
    const { bot, against, players, options = [] } = match;
    const { wins, more } = measure(match);
    const table = [`${players - 1} \`${against.level}\``, ...options.map((option) => `\`${option}\``)].join(', ');
    print([`\`${bot.level}\``, table, percent(wins.value), formatInterval(wins, 'wins'), ...more]);
  }
}

/** The mean, and the 95th percentile with the order statistics that bound it 95 times in 100. */
export function thinkingTimes(seconds: readonly number[]): string[] {
  const sorted = seconds.toSorted((a, b) => a - b);
  const { length } = sorted;
  const milliseconds = (time: number) => (1000 * time).toFixed(1);
  const rankOf = (errors: number) => Math.round(0.95 * length + errors * Math.sqrt(0.95 * 0.05 * length));
  const ranked = (errors: number) => milliseconds(at(sorted, Math.min(rankOf(errors), length - 1)));
  return [milliseconds(sum(sorted) / length), `${ranked(0)} (${ranked(-Z)} to ${ranked(Z)})`];
}
