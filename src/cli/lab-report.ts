import { type Command, InvalidArgumentError } from 'commander';
import { type Findings, gistOf, letterOf } from '#lab';
import { counted, JSON_FLAG, type OutputFlags, printable, report } from '#terminal';
import { makeFolder, writeIn } from './folders.ts';

export interface ReportFlags extends OutputFlags {
  readonly out: string;
  readonly appUrl: string;
}

export function withReportFlags(command: Command): Command {
  return command
    .option('--out <dir>', 'the folder to write to', 'lab-report')
    .option('--app-url <url>', 'where "Play this variant" leads', readAppUrl, 'http://localhost:3000/')
    .option(...JSON_FLAG);
}

function readAppUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give an address that starts with http:// or https://.');
}

/** Writes the report's files, and prints its gist. */
export async function writeReport(findings: Findings, flags: ReportFlags): Promise<void> {
  const [{ parseHTML }, { reportFiles }] = await Promise.all([
    import('linkedom'),
    import('../lab/report/html/files.ts'),
  ]);
  const { document } = parseHTML('<!doctype html><html></html>');
  await makeFolder(flags.out);
  const paths: string[] = [];
  for (const { name, text } of reportFiles(findings, { document, appUrl: flags.appUrl })) {
    paths.push(await writeIn(flags.out, name, text()));
  }
  report(flags, findings, () => [...inWords(findings), `Wrote ${paths.join(', ')}.`].map(printable).join('\n'));
}

function inWords(findings: Findings): string[] {
  const variants = findings.variants.flatMap(({ name, games }, variant) => {
    const { summary, lines } = gistOf(findings, variant);
    const figures = lines.map(({ title, label, value, detail }) => `  ${title}, ${label}: ${value}  ${detail}`);
    return [`${letterOf(variant)}. ${name}: ${counted(games, 'game')}. ${summary}`.trim(), ...figures, ''];
  });
  return [...variants, ...findings.notes];
}
