import { type Command, InvalidArgumentError } from 'commander';
import { at } from '#base';
import { commandLine, type Findings, gistOf, letterOf, playLink } from '#lab';
import { type Kit, kitTextsFor } from '#print';
import { counted, JSON_FLAG, type OutputFlags, printable, report } from '#terminal';
import { makeFolder, writeIn } from './folders.ts';
import { flagOf } from './print.ts';
import type { Product } from './product.ts';

export interface ReportFlags extends OutputFlags {
  readonly out: string;
  readonly appUrl: string;
}

export function withReportFlags(command: Command): Command {
  return command
    .option('--out <dir>', 'the folder to write to', 'lab-report')
    .option('--app-url <url>', 'where the links to play and print a variant lead', readAppUrl, 'http://localhost:3000/')
    .option(...JSON_FLAG);
}

function readAppUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Give an address that starts with http:// or https://.');
}

/** Writes the report's files, and prints its gist. */
export async function writeReport(
  { name: program, kits }: Product,
  findings: Findings,
  flags: ReportFlags,
): Promise<void> {
  const [{ parseHTML }, { reportFiles }] = await Promise.all([
    import('linkedom'),
    import('../lab/report/html/files.ts'),
  ]);
  const { document } = parseHTML('<!doctype html><html></html>');
  const kit = kits?.find(({ id }) => id === findings.game);
  await makeFolder(flags.out);
  const paths: string[] = [];
  for (const { name, text } of reportFiles(findings, { document, appUrl: flags.appUrl, hasKit: kit !== undefined })) {
    paths.push(await writeIn(flags.out, name, text()));
  }
  const waysOn = (variant: number) => [
    `  Play it: ${playLink(flags.appUrl, findings.game, at(findings.variants, variant))}`,
    ...(kit ? printing(program, kit, findings, variant) : []),
  ];
  report(flags, findings, () => [...inWords(findings, waysOn), `Wrote ${paths.join(', ')}.`].map(printable).join('\n'));
}

function printing(program: string, kit: Kit, { variants }: Findings, variant: number): string[] {
  const { players, sides, unusual } = at(variants, variant);
  const { texts, unfollowed } = kitTextsFor(kit, { players, sides, options: unusual });
  const flags = Object.entries(texts).flatMap(([key, text]) => [flagOf({ key }), text]);
  return [
    `  Print it: ${commandLine([program, 'print', kit.id, ...flags, '--out', `${kit.id}-${letterOf(variant)}.pdf`])}`,
    ...(unfollowed.length > 0 ? [`  The kit has no setting for ${unfollowed.join(', ')}.`] : []),
  ];
}

function inWords(findings: Findings, waysOn: (variant: number) => string[]): string[] {
  const variants = findings.variants.flatMap(({ name, games }, variant) => {
    const { summary, lines } = gistOf(findings, variant);
    const figures = lines.map(({ title, label, value, detail }) => `  ${title}, ${label}: ${value}  ${detail}`);
    return [
      `${letterOf(variant)}. ${name}: ${counted(games, 'game')}. ${summary}`.trim(),
      ...figures,
      ...waysOn(variant),
      '',
    ];
  });
  return [...variants, ...findings.notes];
}
