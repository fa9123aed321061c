import type { Command } from 'commander';
import { at, inWords, parseJson } from '#base';
import { replay } from '#engine';
import { mistakesOf, percent, type Review, review } from '#lab';
import { counted, JSON_FLAG, type OutputFlags, printable, readInput, report } from '#terminal';
import { longRun, type ThreadFlags, threadsFlag } from './long-run.ts';
import type { Product } from './product.ts';
import { RECORD_ARGUMENT } from './records.ts';

export function addReviewCommand(program: Command, { games, worker }: Product): void {
  program
    .command('review')
    .description('judge each decision in a record: the best alternative, and what it cost')
    .argument(...RECORD_ARGUMENT)
    .addOption(threadsFlag())
    .option(...JSON_FLAG)
    .action(async (path: string, flags: OutputFlags & ThreadFlags) => {
      const replayed = await readInput(path, (text) => replay(games, parseJson(text)));
      report(flags, worded(await longRun(worker, flags, (run) => review(replayed, run))), forPeople);
    });
}

function worded(reviewed: Review) {
  const decisions = reviewed.decisions.map((decision) => ({
    ...decision,
    words: inWords(decision.words),
    best: { ...decision.best, words: inWords(decision.best.words), reason: inWords(decision.best.reason) },
  }));
  return { ...reviewed, decisions };
}

type Worded = ReturnType<typeof worded>;

function forPeople(reviewed: Worded): string {
  const names = reviewed.players.map(printable);
  const decisions = reviewed.decisions.map(
    (decision) => `Event ${decision.event}, ${at(names, decision.seat)}: ${decision.words}\n  ${verdictOn(decision)}`,
  );
  const summaries = names.map((name, seat) => {
    const mistakes = mistakesOf(reviewed, seat);
    const costliest = mistakes[0] ? `, the costliest at event ${mistakes[0].event}` : '';
    return `${name}: ${counted(mistakes.length, 'mistake')}${costliest}.`;
  });
  return [...decisions, '', ...summaries].join('\n');
}

function verdictOn({ chance, best, cost, noise, mistake }: Worded['decisions'][number]): string {
  const standing = `${percent(chance, 0)} to win.`;
  if (cost === 0) return `${standing} Nothing better was found.`;
  const loss = `${percent(cost)} ± ${percent(noise)}`;
  return mistake
    ? `${standing} A mistake that cost ${loss}. Better: ${best.words} ${best.reason}`
    : `${standing} Too close to call (${loss}) against: ${best.words}`;
}
