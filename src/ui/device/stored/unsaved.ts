const listeners = new Set<() => void>();

/** Hears of each thing that the browser stops saving: once, and again only if it has been saved since. */
export function whenUnsaved(listener: () => void): void {
  listeners.add(listener);
}

/** What the browser would not save, because its storage is blocked or full. */
export class Unsaved<Value> extends Map<string, Value> {
  override set(key: string, value: Value): this {
    if (!this.has(key)) for (const listener of listeners) listener();
    return super.set(key, value);
  }
}
