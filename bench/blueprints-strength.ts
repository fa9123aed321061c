/**
 * How often one Blueprints bot beats a table of another, and how long it thinks:
 *
 *   npx tsx bench/blueprints-strength.ts [MATCH…]
 *
 * A match is written `hard,sampler,4`: the bot, its opponents' level and the number of players. Without any, it plays all.
 */
import { blueprints } from '../src/games/blueprints/game.ts';
import { parseMatch, printMatches } from './strength.ts';

const MATCHES = [
  'hard,sampler,2',
  'hard,sampler,4',
  'hard,medium,2',
  'medium,easy,2',
  'easy,random,2',
  'easy,greedy,2',
  'sampler,greedy,2',
  'sampler,greedy,4',
];

const asked = process.argv.length > 2 ? process.argv.slice(2) : MATCHES;
printMatches(
  blueprints,
  asked.map((text) => parseMatch(blueprints, text)),
);
