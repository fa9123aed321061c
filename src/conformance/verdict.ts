import jsonPatch from 'fast-json-patch';

export class ConformanceError extends Error {
  override readonly name = 'ConformanceError';
}

/** Compares as JSON, and names the first place that differs. */
export function expectSame(one: unknown, other: unknown, fault: string): void {
  const [difference] = jsonPatch.compare([one], [other]);
  if (difference) throw new ConformanceError(`${fault}: see ${difference.path.replace(/^\/0/, '') || 'all of it'}.`);
}

export function frozen<Value>(value: Value): Value {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) frozen(part);
  }
  return value;
}
