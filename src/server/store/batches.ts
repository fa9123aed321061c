interface Waiting<Item, Answer> {
  readonly item: Item;
  resolve(answer: Answer): void;
  reject(error: unknown): void;
}

/**
 * Group commit: whatever arrives while one batch is being written goes into the next. A lone item waits for nothing,
 * and under load one flush of the disk serves many.
 */
export function inBatches<Item, Answer>(
  largest: number,
  write: (items: readonly Item[]) => Promise<readonly Answer[]>,
): (item: Item) => Promise<Answer> {
  const waiting: Waiting<Item, Answer>[] = [];
  let isWriting = false;

  async function writeNext(): Promise<void> {
    const batch = waiting.splice(0, largest);
    try {
      const answers = await write(batch.map(({ item }) => item));
      for (const [index, answer] of answers.entries()) batch[index]?.resolve(answer);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    isWriting = waiting.length > 0;
    if (isWriting) setImmediate(writeNext);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!isWriting) setImmediate(writeNext);
      isWriting = true;
    });
}
