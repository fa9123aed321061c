export interface OutputFlags {
  readonly json?: boolean;
}

export const JSON_FLAG = ['--json', 'print JSON alone'] as const;

/** Writes a command's result to standard output: one line of JSON with `--json`, and otherwise words for people. */
export function report<Data>(flags: OutputFlags, data: Data, inWords: (data: Data) => string): void {
  process.stdout.write(`${flags.json ? JSON.stringify(data) : inWords(data)}\n`);
}

/** "1 page", "2 pages". What a command prints is always in English. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Text from a file must not be able to drive the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}
