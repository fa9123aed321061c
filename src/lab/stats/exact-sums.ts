/** Sums in fixed point, which come to the same in any order. */
export type ExactSums = readonly bigint[];

const ONE = 2 ** 52;

export function toExact(numbers: readonly number[]): ExactSums {
  return numbers.map((number) => BigInt(Math.round(number * ONE)));
}

export function fromExact(sums: ExactSums): number[] {
  return sums.map((sum) => Number(sum) / ONE);
}

export function addExact(sums: ExactSums, more: ExactSums): ExactSums {
  return more.map((part, index) => part + (sums[index] ?? 0n));
}
