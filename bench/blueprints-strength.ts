/**
 * How often one Blueprints bot beats a table of another, and how long it thinks:
 *
 *   npx tsx bench/blueprints-strength.ts [MATCH…]
 *
 * A match is written `hard,sampler,4`: the bot, its opponents' level and the number of players. Without any, it plays all.
 */
import { blueprints } from '../src/games/blueprints/game.ts';
import { parseMatch, printMatches } from './strength.ts';

/** Bots that think longer play fewer games. `blueprints-duels.ts` measures `hard`. */
const MATCHES = Object.entries({
  'easy,random': 400,
  'casual,easy': 1000,
  'eager,casual': 1000,
  'steady,eager': 1000,
  'shrewd,steady': 1000,
  'medium,shrewd': 1000,
  'keen,medium': 1000,
  'expert,keen': 400,
  'easy,greedy': 400,
  'sampler,greedy': 50,
  'medium,sampler': 100,
  'hard,sampler,4': 40,
}).map(([text, games]) => ({ ...parseMatch(blueprints, text), games }));

const asked = process.argv.slice(2).map((text) => parseMatch(blueprints, text));
printMatches(blueprints, asked.length > 0 ? asked : MATCHES);
