/** Chance that nobody can foresee. It stands apart so that the home page, which needs tokens, loads no generator. */
import { at } from './lists.ts';
import type { Random } from './random.ts';

/** The platform's secure source, read at the moment of each roll. Unlike `randomUUID`, it works on plain HTTP. */
export const secure: Random = {
  int(bound) {
    const fairLimit = 2 ** 32 - (2 ** 32 % bound);
    for (;;) {
      const word = secureWord();
      if (word < fairLimit) return word % bound;
    }
  },
  fraction: () => secureWord() / 2 ** 32,
};

function secureWord(): number {
  return at(crypto.getRandomValues(new Uint32Array(1)), 0);
}

/** Random characters from an alphabet, for ids, codes and tokens. */
export function randomText(length: number, random: Random, alphabet = 'abcdefghijklmnopqrstuvwxyz0123456789'): string {
  return Array.from({ length }, () => alphabet.charAt(random.int(alphabet.length))).join('');
}
