import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { runHere } from '../../cli/testing/here.ts';
import { addClueCommands } from './commands.ts';

const folder = mkdtempSync(join(tmpdir(), 'clues-'));
afterAll(() => rmSync(folder, { recursive: true }));

const printed = (...words) => runHere(addClueCommands, undefined, words);

async function batch(command, contents) {
  const file = join(folder, 'batch.jsonl');
  writeFileSync(file, Array.isArray(contents) ? contents.map((line) => JSON.stringify(line)).join('\n') : contents);
  const lines = (await printed(command, '--batch', file, '--json')).split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

test.each([
  [['referee', 'E is on a4'], 'A slip on E. That gave a coordinate.\n'],
  [['referee', 'E is on a4', '--json'], '{"verdict":"slip","pieces":["E"]}\n'],
  [['referee', 'third row', '--strict', '--last', 'b', '--json'], '{"verdict":"slip","pieces":["B"]}\n'],
  [['build', 'E top left', '--json'], '{"board":{"E":"A1"},"question":null}\n'],
  [
    ['build', 'E under A', '--board', 'A:B1'],
    '. A . .\n. . . .\n. . . .\n. . . .\nIs E touching A? If not, how many squares away?\n',
  ],
])('%j', async (words, output) => expect(await printed(...words)).toBe(output));

describe('a batch', () => {
  test('for the referee gets a line for each line, whatever other keys it has', async () => {
    const lines = [
      { text: 'E top left', id: 7 },
      { text: 'third row' },
      { text: 'third row', strict: true },
      { text: 'on a4', last: 'F' },
    ];
    expect(await batch('referee', lines)).toEqual([
      { verdict: 'legal', pieces: [] },
      { verdict: 'grey', pieces: [] },
      { verdict: 'slip', pieces: [] },
      { verdict: 'slip', pieces: ['F'] },
    ]);
  });

  test('for the builder starts each line afresh, and hears a list of messages in turn', async () => {
    const lines = [
      { board: { A: 'B1' }, text: ['E under A', 'two'] },
      { board: {}, text: 'F in a corner' },
      { text: 'F on a4' },
    ];
    expect(await batch('build', lines)).toEqual([
      { board: { A: 'B1', E: 'B3' }, question: null },
      { board: {}, question: 'Which corner for F?' },
      { board: {}, question: expect.stringContaining('blacked') },
    ]);
  });

  test('may give each line its own grid and names', async () => {
    const pets = { columns: 5, rows: 3, names: { A: 'cat', B: 'dog' } };
    const lines = [
      { ...pets, text: 'cat in the middle, dog two right of it' },
      { ...pets, text: 'F top left' },
      { columns: 6, rows: 6, board: { H: 'F6' }, text: 'G just above H' },
    ];
    expect(await batch('build', lines)).toEqual([
      { board: { A: 'C2', B: 'E2' }, question: null },
      { board: {}, question: expect.stringContaining('follow') },
      { board: { G: 'F5', H: 'F6' }, question: null },
    ]);
    expect(await batch('referee', [{ ...pets, text: 'the dog goes in b2' }])).toEqual([
      { verdict: 'slip', pieces: ['B'] },
    ]);
  });

  test('may have a byte-order mark, Windows line ends and blank lines', async () => {
    expect(await batch('referee', '\uFEFF{"text":"up"}\r\n\r\n{"text":"left"}\r\n')).toHaveLength(2);
  });

  test.each([
    ['referee', '{"text":"up"}\n{"text":', /batch\.jsonl: line 2/],
    ['referee', '\n{"text":"up",}', /line 2: This is not JSON: remove the comma after the last item\.$/],
    ['referee', '[{"text":"up"}]', /line 1.*no list around them/],
    ['referee', [{ text: 'up', last: 'J' }], /line 1.*last/],
    ['referee', [{ text: 'a'.repeat(501) }], /line 1.*at most 500 characters/],
    ['build', [{ board: { A: 'E5' }, text: 'up' }], /line 1.*board\.A/],
    ['build', [{ columns: 7, text: 'up' }], /line 1.*columns/],
    ['build', [{ board: {} }], /line 1.*text/],
  ])('%s refuses %j', (command, contents, cause) => expect(batch(command, contents)).rejects.toThrow(cause));
});

test('a file that is one huge line is refused unread', async () => {
  await expect(batch('build', [{ text: Array(600_000).fill(0) }])).rejects.toThrow(/line 1.*the right file/);
});

test('a message and a batch together are refused, and so is neither', async () => {
  await expect(printed('referee')).rejects.toThrow(/either a message/);
  await expect(printed('build', 'up', '--batch', 'x')).rejects.toThrow(/either a message/);
});
