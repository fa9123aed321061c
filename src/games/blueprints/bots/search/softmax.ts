/** Weights in proportion to e^(worth / temperature), the highest being 1. A lower temperature favours the best more. */
export function softened(worths: readonly number[], temperature: number): number[] {
  const most = Math.max(...worths);
  return worths.map((worth) => Math.exp((worth - most) / temperature));
}
