/**
 * The best counter-strategy that a search finds against `hard` in a duel, measured on games that it was not chosen on:
 *
 *   npx tsx bench/borderlords-counter.ts
 *
 * The same search is run against a player with a fixed plan, to show what it can do.
 */
import { at, highest, sum } from '../src/base/lists.ts';
import { borderlords } from '../src/games/borderlords/game.ts';
import { formatInterval, percent } from '../src/lab/report/format.ts';
import { baseline, DUEL_SEED, insider, type Player, quickHard } from './borderlords-players.ts';
import { playerOf, type Recipe, searchAgainst } from './borderlords-search.ts';
import { playMatch } from './strength.ts';

const VICTIMS = [
  { victim: quickHard, games: 1600 },
  { victim: baseline('sharp-rush-three'), games: 400 },
];

function inWords({ ranking, weights, liking }: Recipe): string {
  const shares = weights.map((weight) => Math.round((100 * weight) / sum(weights))).join(' : ');
  return `${shares} by ${ranking}${liking > 0 ? `, +${((100 * liking) / sum(weights)).toFixed(1)} a favourite` : ''}`;
}

function measured(bot: Player, against: Player, games: number): string {
  const { wins } = playMatch(borderlords, { bot, against, players: 2, games, seed: DUEL_SEED });
  return `${games} | ${percent(wins.value)} | ${formatInterval(wins, 'wins')}`;
}

console.log('| Against | Placing | Tribute | Wins in the search | Fresh games | Wins | 95% interval |');
console.log('|---|---|---|---|---|---|---|');
for (const { victim, games } of VICTIMS) {
  const findings = searchAgainst(victim, 'search');
  const best = at(
    highest(findings, ({ wins }) => wins),
    0,
  );
  for (const finding of findings) {
    const found = `${finding.placing.level} | ${inWords(finding.recipe)} | ${percent(finding.wins)}`;
    console.log(
      `| \`${victim.level}\` | ${found} | ${finding === best ? measured(playerOf(best), victim, games) : '| |'} |`,
    );
  }
}
console.log(`| \`hard\` | best reply to \`hard\` | the insider's | | ${measured(insider, quickHard, 400)} |`);
