import { Command } from 'commander';
import { expect, test, vi } from 'vitest';
import { addBlueprintsCommands } from './commands.ts';

async function run(...words) {
  const program = new Command();
  addBlueprintsCommands(program);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await program.parseAsync(['score', ...words], { from: 'user' });
    return write.mock.calls.join('');
  } finally {
    write.mockRestore();
  }
}

test('score prints each material, the bonus and the prizes', async () => {
  const printed = await run('W1S2S5 G6 . / R3 R4 .', '--card', '310/110', '--json');
  expect(printed).toBe('{"glass":6,"wood":6,"stone":8,"recycled":5,"bonus":6,"total":31,"prizes":["geometer"]}\n');
  expect(await run('G6 . . / . . .')).toMatch(/^glass +6\n.*\ntotal +6\nprizes +none\n$/s);
});

test.each([
  ['210/120', 'row 2, stack 3: This space is hatched on the card 210/120.'],
  ['210/121', `--card can't be "210/121"`],
  ['', `--card can't be ""`],
])('score refuses the card %j', (card, cause) => expect(run('. . . / . . G6', '--card', card)).rejects.toThrow(cause));
