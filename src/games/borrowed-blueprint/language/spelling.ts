import { range } from '#base';

/** A wrong letter is a less likely slip of the finger than a lost, an extra or a swapped one. */
const WRONG_LETTER = 1.25;
const ODD_LETTER = 1.75;
/** Letters that are taken for one another: neighbours on a keyboard, and those that sound alike. */
const MIXED_UP = 'qwertyuiop asdfghjkl zxcvbnm waszx edx rfc tgv yhb ujn ikm ol aeiouaoeuia ckcs';

function costOfWriting(typed: string, meant: string): number {
  if (typed === meant) return 0;
  return MIXED_UP.includes(typed + meant) || MIXED_UP.includes(meant + typed) ? WRONG_LETTER : ODD_LETTER;
}

/** Edits between two words, where swapping two neighbouring letters counts as one. */
function editsBetween(one: string, other: string): number {
  let [older, above]: [number[], number[]] = [[], range(other.length + 1)];
  for (let row = 0; row < one.length; row++) {
    const costs = [row + 1];
    for (let column = 0; column < other.length; column++) {
      const isSwap = one[row] === other[column - 1] && one[row - 1] === other[column];
      const kept = (above[column] ?? 0) + costOfWriting(one.charAt(row), other.charAt(column));
      const swapped = isSwap ? (older[column - 1] ?? 0) + 1 : kept;
      costs.push(Math.min(kept, swapped, (above[column + 1] ?? 0) + 1, (costs[column] ?? 0) + 1));
    }
    [older, above] = [above, costs];
  }
  return above.at(-1) ?? 0;
}

/** The set of a word's letters, a bit for each. */
function lettersOf(word: string): number {
  return [...word].reduce((letters, letter) => letters | (1 << letter.charCodeAt(0)), 0);
}

/** The edits that we allow change at most two members of the set. This spares counting them for most words. */
function differLittle(letters: number, others: number): boolean {
  const changed = letters ^ others;
  const butOne = changed & (changed - 1);
  return (butOne & (butOne - 1)) === 0;
}

const sorted = (word: string) => [...word].sort().join('');

/** Short words have many honest neighbours, so their typos must keep the first letter. The shortest may only lose a letter or shuffle two. */
function mayBeTypoOf(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 2 || (typed.length < 7 && typed[0] !== word[0])) return false;
  if (typed.length > 3) return word.length > 2;
  return word.length === 4 || (word.length === 3 && sorted(typed) === sorted(word));
}

function mostEdits({ length }: string): number {
  if (length < 6) return WRONG_LETTER;
  return length < 8 ? ODD_LETTER : 2;
}

/** Finds the known words that a typo is nearest to. */
export function speller(known: readonly string[]): (typed: string) => string[] {
  const words = known.map((word) => ({ word, letters: lettersOf(word) }));
  return (drawnOut) => {
    const typed = drawnOut.replace(/(.)\1{2,}/g, '$1');
    if (typed.length < 3 && typed === drawnOut) return [];
    const undoubled = typed.replace(/(.)\1/, '$1');
    if (known.includes(undoubled)) return [undoubled];
    const own = lettersOf(typed);
    const rivals = words
      .filter(({ word, letters }) => differLittle(own, letters) && (word === typed || mayBeTypoOf(typed, word)))
      .map(({ word }) => word);
    const edits = rivals.map((word) => editsBetween(typed, word));
    const fewest = Math.min(mostEdits(typed), ...edits);
    return rivals.filter((_, index) => edits[index] === fewest);
  };
}
