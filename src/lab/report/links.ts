/** The ways on from a finding: to a table, to paper, or to the command line. */
import type { OptionValues } from '#engine';

function linkTo(appUrl: string, route: string, options: OptionValues): string {
  const link = new URL(appUrl);
  link.hash = `${route}options=${encodeURIComponent(JSON.stringify(options))}`;
  return link.href;
}

export function playLink(appUrl: string, game: string, { atTable }: { atTable: OptionValues }): string {
  return linkTo(appUrl, `/new/${game}?`, atTable);
}

export function printLink(
  appUrl: string,
  game: string,
  variant: { players: number; sides: number; unusual: OptionValues },
): string {
  return linkTo(appUrl, `/print?game=${game}&players=${variant.players}&sides=${variant.sides}&`, variant.unusual);
}

/** As a POSIX shell would be given them. */
export function commandLine(words: readonly string[]): string {
  return words.map((word) => (/^[\w./:,=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(' ');
}
