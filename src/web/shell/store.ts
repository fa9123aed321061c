/** A value that screens can watch with `useSyncExternalStore(store.subscribe, store.get)`. */
export class Store<Value> {
  readonly #watchers = new Set<() => void>();
  #value: Value;

  constructor(value: Value) {
    this.#value = value;
  }

  readonly get = (): Value => this.#value;

  readonly subscribe = (watcher: () => void): (() => void) => {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  };

  set(value: Value): void {
    this.#value = value;
    for (const watcher of this.#watchers) watcher();
  }
}
