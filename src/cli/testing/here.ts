import { Command } from 'commander';
import { vi } from 'vitest';

/** Runs a command in the test's own process, and gives what it prints. `add` adds the command for a product. */
export async function runHere(add, product, words) {
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  add(program, product);
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await program.parseAsync(words, { from: 'user' });
    return write.mock.calls.join('');
  } finally {
    write.mockRestore();
  }
}
