// Making one is slow enough to be felt in a tap.
const LISTS = new Intl.ListFormat('en-GB');

/** "Ada", "Ada and Ben", "Ada, Ben and Cy". */
export function listOf(items: readonly string[]): string {
  return LISTS.format(items);
}

/** "1 point", "2 points". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
