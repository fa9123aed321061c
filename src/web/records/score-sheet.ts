/** A finished game as a spreadsheet. */

import { at } from '#base';
import { type GameRecord, placings, playersOf, replayToEnd, roundsPlayed, sidesOf } from '#engine';
import { download, type Room } from '#ui';
import { say } from './messages/index.ts';

/** Headings, and a row for each person who played. */
export function scoreSheetOf({ game, scoreSheet }: Room, record: GameRecord): (string | number)[][] {
  const { state } = replayToEnd([game], record);
  const result = game.result(state);
  if (scoreSheet) return scoreSheet(record, result);
  const placed = placings(result, sidesOf(game, state));
  const rows = playersOf(record, roundsPlayed(game, state)).map(({ seat, name, rounds, isCredited }) => [
    name,
    isCredited ? at(result.scores, seat) : '',
    say(isCredited && at(placed, seat).hasWon ? 'sheet.yes' : 'sheet.no'),
    ...(record.spells ? [rounds.join(' ')] : []),
  ]);
  const headings = [say('sheet.player'), say('sheet.score'), say('sheet.won')];
  return [[...headings, ...(record.spells ? [say('sheet.roundsPlayed')] : [])], ...rows];
}

/** Excel splits on semicolons wherever a comma is the decimal mark, and in Switzerland. */
export function delimiterFor(locale: string): string {
  return (0.5).toLocaleString(locale).includes(',') || /-(CH|LI)\b/.test(locale) ? ';' : ',';
}

export async function downloadScoreSheet(room: Room, record: GameRecord): Promise<void> {
  await downloadCsv(`${record.game}-results.csv`, scoreSheetOf(room, record));
}

/** A name that starts like a formula is escaped, and the byte-order mark tells Excel that the file is UTF-8. */
export async function downloadCsv(name: string, rows: (string | number)[][]): Promise<void> {
  const { stringify } = await import('csv-stringify/browser/esm/sync');
  const csv = stringify(rows, {
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
    delimiter: delimiterFor(navigator.language),
  });
  download(name, csv, 'text/csv');
}
