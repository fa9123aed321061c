import { tidy } from '#base';

const BULLET = /^(?:[-–—*•·▪◦●]|\d+[.)](?= ))\s*/;

/**
 * The phrases of a list from a document, a spreadsheet's row or column, or one line with commas. Among several lines,
 * and in a whole sentence, a comma is part of its phrase.
 */
export function phrasesIn(text: string): string[] {
  const split = (marks: RegExp) =>
    text
      .split(marks)
      .map((part) =>
        tidy(part)
          .replace(BULLET, '')
          .replace(/\s*[,;]$/, ''),
      )
      .filter((part) => part !== '');
  const lines = split(/(?<!^\s*\d+[.)])\t|[\n\r]/m);
  const isOneList = lines.length === 1 && !/[.?!…]$/.test(text.trim());
  return [...new Set(isOneList ? split(/[,;]/) : lines)];
}
