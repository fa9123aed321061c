/**
 * How long a puzzle takes to draw, for every kind and grade of every game:
 *
 *   npx tsx bench/puzzles.ts [COUNT] [GAME]
 *
 * It draws the first COUNT of each series that the app offers, and times each by this process's CPU time. The baseline
 * is a decision of the same game's default bot, which is the wait that a solo player already has.
 */
import { cpus } from 'node:os';
import { at, range, seeded } from '#base';
import { drawPuzzle, findBot, type Game, GRADES, parseOptions, playOut, settleOptions, USUAL_BUDGET } from '#engine';
import { games } from '../src/entry/games.ts';

const [count = '40', only] = process.argv.slice(2);
/** As the browser benchmark's slow phone. */
const SLOWDOWN = 4;

function millisecondsFor(work: () => void): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function row(game: Game, what: string, times: readonly number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, most] = [at(sorted, sorted.length >> 1), at(sorted, sorted.length - 1)];
  return `| ${[game.title, what, ...[median, most, most * SLOWDOWN].map((time) => time.toFixed(0))].join(' | ')} |`;
}

/** The default bot's decisions in the first seat of one game, against players who make any move. */
function botTimes(game: Game): number[] {
  const times: number[] = [];
  const bots = range(game.players.min).map((seat) => (view: unknown) => {
    const random = seeded('bench', seat, times.length);
    if (seat === 0) times.push(millisecondsFor(() => findBot(game).play(view, USUAL_BUDGET, random)));
    return findBot(game, 'easy').play(view, USUAL_BUDGET, random);
  });
  const options = settleOptions(game, parseOptions(game, {}), { players: bots.length, hasBots: true });
  playOut(game, { options, bots, seed: 1 });
  return times;
}

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}; milliseconds of CPU time, ${count} puzzles a grade\n`);
console.log(`| Game | Kind | Median | Slowest | Slowest × ${SLOWDOWN} |\n|---|---|--:|--:|--:|`);
for (const game of games.filter(({ id }) => id === (only ?? id))) {
  for (const { kind } of game.puzzles ?? []) {
    const times = GRADES.flatMap((grade) =>
      range(Number(count)).map((index) => millisecondsFor(() => drawPuzzle(game, { kind, grade, number: index + 1 }))),
    );
    console.log(row(game, `\`${kind}\``, times));
  }
  console.log(row(game, 'Baseline: a bot’s move', botTimes(game)));
}
