/**
 * How often one Borderlords bot beats a table of another, and how long it thinks:
 *
 *   npx tsx bench/borderlords-strength.ts [TABLE or MATCH…]
 *
 * The tables are `ladder`, `duels`, `crowds`, `plain`, `first` and `others`, and without a name it prints them all. A match is
 * written `hard,medium,4,rounds=5`: the bot, its opponents' level, the number of players and any options.
 */
import { at } from '../src/base/lists.ts';
import { borderlords } from '../src/games/borderlords/game.ts';
import { firstHard, firstTimer, level } from './borderlords-players.ts';
import { type Match, parseMatch, printMatches, printWins } from './strength.ts';

const bot = level('hard');
const LADDER = ['novice', 'easy', 'casual', 'medium', 'keen', 'hard'].map(level);
const PLAIN = ['rush-two', 'rush-three', 'rush-four', 'spread'].map(level);
const SHARP = PLAIN.map((plain) => level(`sharp-${plain.level}`));
const REWARDS = [[], ['rewards=ranked']];

const ladder: Match[] = [
  ...LADDER.slice(1).map((upper, rung) => ({
    bot: upper,
    against: at(LADDER, rung),
    players: 2,
    games: 1000,
  })),
  { bot: level('novice'), against: level('random'), players: 2 },
  ...LADDER.slice(0, 2).map((against) => ({ bot: firstTimer, against, players: 2 })),
];

/** Nobody wins a duel with two tribes, so that one needs few games. */
const duels: Match[] = SHARP.map((against, index) => ({ bot, against, players: 2, games: index === 0 ? 50 : 1500 }));
const crowds: Match[] = [3, 4].flatMap((players) =>
  REWARDS.flatMap((options) => SHARP.map((against) => ({ bot, against, players, options, games: 300 }))),
);
const plain: Match[] = [2, 3, 4].flatMap((players) => PLAIN.map((against) => ({ bot, against, players, games: 60 })));

const against = await firstHard();
const first: Match[] = [
  { bot, against, players: 2, games: 300 },
  ...REWARDS.map((options) => ({ bot, against, players: 4, options, games: 150 })),
];

const others: Match[] = [
  'hard,sharp-rush-three,2,openTribute=true',
  'hard,sharp-rush-two,2,tribes=3,supplyDice=1,leftoversStay=false',
].map((text) => ({ ...parseMatch(borderlords, text), games: 200 }));

const TABLES = new Map([
  ['ladder', () => printMatches(borderlords, ladder)],
  ['duels', () => printWins(borderlords, duels)],
  ['crowds', () => printMatches(borderlords, crowds)],
  ['plain', () => printWins(borderlords, plain)],
  ['first', () => printWins(borderlords, first)],
  ['others', () => printWins(borderlords, others)],
]);

for (const name of process.argv.length > 2 ? process.argv.slice(2) : TABLES.keys()) {
  const print = TABLES.get(name);
  if (print) print();
  else printMatches(borderlords, [parseMatch(borderlords, name)]);
  console.log();
}
