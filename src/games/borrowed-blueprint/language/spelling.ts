import { range } from '../../../engine/lists.ts';

/** Edits between two words, where swapping two neighbouring letters counts as one. */
function editsBetween(one: string, other: string): number {
  let [older, above]: [number[], number[]] = [[], range(other.length + 1)];
  for (let row = 0; row < one.length; row++) {
    const costs = [row + 1];
    for (let column = 0; column < other.length; column++) {
      const isSwap = one[row] === other[column - 1] && one[row - 1] === other[column];
      const kept = (above[column] ?? 0) + (one[row] === other[column] ? 0 : 1);
      const swapped = isSwap ? (older[column - 1] ?? 0) + 1 : kept;
      costs.push(Math.min(kept, swapped, (above[column + 1] ?? 0) + 1, (costs[column] ?? 0) + 1));
    }
    [older, above] = [above, costs];
  }
  return above.at(-1) ?? 0;
}

const sorted = (word: string) => [...word].sort().join('');

/** Short words have many honest neighbours, so theirs may only lose a letter or shuffle two. */
function mayBeTypoOf(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 2) return false;
  if (typed.length > 3) return word.length > 2;
  return word.length === 4 || (word.length === 3 && sorted(typed) === sorted(word));
}

/** Finds the known words that a typo is nearest to. People seldom miss the first letter, so it must match. */
export function speller(known: readonly string[]): (typed: string) => string[] {
  const byInitial = new Map<string, string[]>();
  for (const word of known) byInitial.set(word.charAt(0), [...(byInitial.get(word.charAt(0)) ?? []), word]);

  return (drawnOut) => {
    const typed = drawnOut.replace(/(.)\1{2,}/g, '$1');
    if (typed.length < 3 && typed === drawnOut) return [];
    const rivals = (byInitial.get(typed.charAt(0)) ?? []).filter((word) => word === typed || mayBeTypoOf(typed, word));
    const edits = rivals.map((word) => editsBetween(typed, word));
    const fewest = Math.min(typed.length < 7 ? 1 : 2, ...edits);
    return rivals.filter((_, index) => edits[index] === fewest);
  };
}
