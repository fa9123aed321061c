/**
 * How often one Borderlords bot beats a table of another, and how long it thinks:
 *
 *   npx tsx bench/borderlords-strength.ts [TABLE or MATCH…]
 *
 * The tables are `duels`, `crowds`, `levels` and `others`, and without a name it prints them all. A match is written
 * `hard,medium,4,rounds=5`: the bot, its opponents' level, the number of players and any options.
 */
import { borderlords } from '../src/games/borderlords/game.ts';
import { baseline, DUEL_SEED, firstTimer, planner, quickHard } from './borderlords-players.ts';
import { type Match, parseMatch, printMatches, printWins } from './strength.ts';

const SHARP = ['rush-two', 'rush-three', 'rush-four', 'spread'].map((level) => baseline(`sharp-${level}`));
/** Duels are the closest contests, so they get more games. */
const DUELS = 1000;

const duels: Match[] = SHARP.map((against) => ({ bot: quickHard, against, players: 2, games: DUELS, seed: DUEL_SEED }));
const crowds: Match[] = SHARP.map((against) => ({ bot: quickHard, against, players: 4 }));

const levels: Match[] = [
  ...['hard,medium,2', 'medium,easy,2', 'easy,random,2'].map((text) => parseMatch(borderlords, text)),
  { bot: firstTimer, against: baseline('easy'), players: 2 },
];

const others: Match[] = [
  ...[2, 4].map((players) => ({ bot: quickHard, against: planner, players })),
  ...[
    'hard,sharp-rush-three,3',
    'hard,sharp-rush-three,2,favouredValue=3',
    'hard,sharp-rush-three,2,rounds=1',
    'hard,sharp-rush-three,2,meeples=2',
    'hard,sharp-rush-three,2,supply=12,rounds=4',
    'hard,sharp-rush-four,4,rewards=ranked',
  ].map((text) => ({ ...parseMatch(borderlords, text), bot: quickHard })),
];

const TABLES = new Map([
  ['duels', () => printWins(borderlords, duels)],
  ['crowds', () => printWins(borderlords, crowds)],
  ['levels', () => printMatches(borderlords, levels)],
  ['others', () => printWins(borderlords, others)],
]);

for (const name of process.argv.length > 2 ? process.argv.slice(2) : [...TABLES.keys(), 'hard,medium,4']) {
  const print = TABLES.get(name);
  if (print) print();
  else printMatches(borderlords, [parseMatch(borderlords, name)]);
  console.log();
}
