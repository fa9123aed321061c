/**
 * How well the referee and the bots of Borrowed Blueprint handle each language, beside a keyword baseline:
 *
 *   npx tsx bench/clues.ts [FILE...] [--lang fr] [--cards 10000] [--misses]
 *
 * Without files it reads the sets in `bench/clues/`. Times are by the CPU clock, so the machine need not be idle.
 */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Command, Option } from 'commander';
import { Refusal } from '../src/base/refusal.ts';
import { built, refereeCall } from '../src/games/borrowed-blueprint/batch.ts';
import { LANGS, type Lang, TONGUES, USUAL_LANG } from '../src/games/borrowed-blueprint/language/tongues.ts';
import { winRate } from '../src/lab/stats/statistics.ts';
import { wholeNumber } from '../src/terminal/flags.ts';
import { keywordBuilder, keywordReferee } from './clues/baselines.ts';
import {
  type Builder,
  type Contender,
  isMiss,
  MEASURES,
  type Outcome,
  outcomeOf,
  readSamples,
  type Sample,
} from './clues/score.ts';
import { buildingWith, classicRounds, freshRounds, namedRounds } from './clues/teamwork.ts';
import { LONG_MESSAGES, millisecondsFor, millisecondsToDecide } from './clues/timing.ts';

const OURS: Contender = { referee: refereeCall, builder: built };
const KEYWORDS: Contender = { referee: keywordReferee, builder: keywordBuilder };
const SETS = fileURLToPath(new URL('clues/', import.meta.url));
const OWN_SETS = readdirSync(SETS).flatMap((name) => (name.endsWith('.jsonl') ? join(SETS, name) : []));

const langOf = ({ lang }: Sample) => lang ?? USUAL_LANG;
const percent = (share: number) => `${Number((100 * share).toFixed(2))}%`;
const row = (...cells: string[]) => console.log(`| ${cells.join(' | ')} |`);

function heading(...titles: string[]): void {
  console.log();
  row(...titles);
  row(...titles.map(() => '---'));
}

const countOf = (trials: readonly boolean[]) => trials.filter(Boolean).length;

function rate(trials: readonly boolean[]): string {
  const { value, low, high } = winRate(countOf(trials), trials.length);
  return `${countOf(trials)} of ${trials.length}: ${percent(value)} (${percent(low)}–${percent(high)})`;
}

function reportAccuracy(samples: readonly Sample[]): void {
  heading('Source', 'Measure', 'Paravent', 'Keywords');
  for (const source of new Set(samples.map((sample) => sample.source))) {
    const outcomes = (contender: Contender) =>
      samples.filter((sample) => sample.source === source).map((sample) => outcomeOf(sample, contender));
    const [ours, theirs] = [outcomes(OURS), outcomes(KEYWORDS)];
    for (const [measure, title] of Object.entries(MEASURES)) {
      const trialsIn = (all: readonly Outcome[]) => all.flatMap((outcome) => outcome[measure as keyof Outcome] ?? []);
      const trials = trialsIn(ours);
      if (trials.length === 0) continue;
      row(source, title, rate(trials), rate(trialsIn(theirs)));
    }
  }
}

function reportTeamwork(cards: number, lang: Lang): void {
  const keywords = buildingWith.bind(null, keywordBuilder);
  heading('Rounds with every piece right and no slip', 'Builder bot', 'Keywords');
  row('The twelve cards, at each level', rate(classicRounds((bot) => bot, lang)), rate(classicRounds(keywords, lang)));
  row('Every grid, with named pieces', rate(namedRounds((bot) => bot, lang)), rate(namedRounds(keywords, lang)));
  if (cards > 0)
    row('Fresh cards', rate(freshRounds((bot) => bot, cards, lang)), rate(freshRounds(keywords, cards, lang)));
}

function reportTimes(samples: readonly Sample[]): void {
  // `built` has the referee read each message first.
  const builders: Builder[] = [built, (line) => keywordReferee({ text: String(line.text) }) && keywordBuilder(line)];
  const messages = samples.flatMap(({ text }) => text);
  const times = (texts: readonly string[], repeats: number) =>
    builders.map((builder) => `${millisecondsFor(texts, builder, repeats).toFixed(3)} ms`);
  heading('CPU time for a message, on the largest grid', 'Paravent', 'Keywords');
  if (messages.length > 0) row('The mean of the samples', ...times(messages, 1));
  for (const { name, text } of LONG_MESSAGES) row(`${text.length} characters of ${name}`, ...times([text], 10));
  heading('Messages of nonsense in a round', 'CPU time for each of the builder bot’s decisions');
  for (const count of [10, 100, 1000]) row(String(count), `${millisecondsToDecide(count).toFixed(3)} ms`);
}

const program = new Command()
  .argument('[files...]', 'JSON lines of labelled clues', OWN_SETS)
  .option('--cards <count>', 'fresh cards for the bots to play', wholeNumber(0), 10_000)
  .addOption(new Option('--lang <code>', 'only this language').choices(LANGS))
  .option('--misses', 'only list the samples that Paravent gets wrong');

await program
  .action(async (files: string[], { cards, misses, lang: only }: { cards: number; misses?: boolean; lang?: Lang }) => {
    const all = (await Promise.all(files.map(readSamples))).flat();
    const samples = all.filter((sample) => !only || langOf(sample) === only);
    if (misses) {
      for (const sample of samples) if (isMiss(outcomeOf(sample, OURS))) console.log(JSON.stringify(sample));
      return;
    }
    for (const lang of only ? [only] : new Set(samples.map(langOf))) {
      console.log(`\n## ${TONGUES[lang].name}`);
      reportAccuracy(samples.filter((sample) => langOf(sample) === lang));
      reportTeamwork(cards, lang);
    }
    const timed = samples.filter((sample) => langOf(sample) === USUAL_LANG);
    if (timed.length > 0) reportTimes(timed);
  })
  .parseAsync()
  .catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    program.error(error.message);
  });
