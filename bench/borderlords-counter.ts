/**
 * How often the best counters that we can build beat Borderlords' `hard`, and the first release's:
 *
 *   npx tsx bench/borderlords-counter.ts [hard|first-hard [duel|four|ranked [insider|records [GAMES]]]]
 */
import { borderlords } from '../src/games/borderlords/game.ts';
import { insideFirstHard, insideHard } from './borderlords-insiders.ts';
import { counter, firstHard, level } from './borderlords-players.ts';
import { expectingRushes, fittedTo, recordsOf } from './borderlords-records.ts';
import { printWins } from './strength.ts';

const TABLES = [
  { name: 'duel', players: 2, rewards: [1], records: 300, games: 2000 },
  { name: 'four', players: 4, rewards: [1], records: 120, games: 500 },
  { name: 'ranked', players: 4, rewards: [3, 2, 1], records: 120, games: 500 },
];
/** How many times the insider runs each of `hard`'s searches. */
const RUNS = 4;

/** The first release's `hard` is here to show that the counters bite, which takes fewer games. */
const VICTIMS = [
  { against: level('hard'), inside: insideHard(RUNS), share: 1 },
  { against: await firstHard(), inside: await insideFirstHard(), share: 0.15 },
];

const [victim, table, source, asked] = process.argv.slice(2);
for (const { against, inside, share } of VICTIMS.filter((each) => !victim || each.against.level === victim)) {
  for (const { players, rewards, records, games } of TABLES.filter(({ name }) => !table || name === table)) {
    const counters = source === 'records' ? [] : [counter('insider', inside)];
    if (source !== 'insider') {
      const fitted = fittedTo(recordsOf(against, players, { rewards }, records));
      counters.push(counter('student', fitted), counter('regular', expectingRushes(fitted)));
    }
    const match = { against, players, options: [`rewards=[${rewards}]`], games: Number(asked ?? share * games) };
    printWins(
      borderlords,
      counters.map((bot) => ({ ...match, bot })),
    );
    console.log();
  }
}
