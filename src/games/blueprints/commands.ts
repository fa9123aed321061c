import type { Command } from 'commander';
import { at, plain, quote, Refusal } from '#base';
import { JSON_FLAG, type OutputFlags, report, textArgument } from '#terminal';
import { message } from './messages/index.ts';
import { type Building, parseBuilding } from './rules/building.ts';
import { type Card, isCard, isHatched, positionOf, SPACES } from './rules/card.ts';
import { type Prize, prizesClaimed, type Score, score } from './rules/scoring.ts';

/** The commands of Blueprints. */
export function addBlueprintsCommands(program: Command): void {
  program
    .command('score')
    .description('add up a Blueprints building')
    .argument('<building>', 'two rows of three stacks, like "W2S3S5 G6 . / R1 R4 .", or - for standard input')
    .option('--card <card>', 'its card, like 210/120, for the bonus')
    .option(...JSON_FLAG)
    .action(async (text: string, flags: OutputFlags & { card?: string }) => {
      const building = parseBuilding(await textArgument(text));
      const card = flags.card === undefined ? null : plain(flags.card).replaceAll(' ', '');
      if (card !== null) checkStandsOn(card, building);
      report(flags, { ...score(building, card), prizes: prizesClaimed(building) }, scoreInWords);
    });
}

function checkStandsOn(card: Card, building: Building): void {
  if (!isCard(card))
    throw new Refusal(
      'malformed',
      message('notation.notACard', { text: quote(card), form: message('notation.usualCardForm') }),
    );
  const hatched = SPACES.find((space) => isHatched(card, space) && at(building, space).length > 0);
  if (hatched === undefined) return;
  const [row, column] = positionOf(hatched);
  throw new Refusal('hatched', message('notation.hatched', { row: row + 1, stack: column + 1, card }));
}

function scoreInWords({ prizes, ...points }: Score & { prizes: readonly Prize[] }): string {
  const rows = [...Object.entries(points), ['prizes', prizes.join(', ') || 'none'] as const];
  return rows.map(([name, value]) => `${name.padEnd(10)}${String(value).padStart(2)}`).join('\n');
}
