/** Small values kept on this device. A browser may forbid storage or be full, and then they last as long as the page. */
const unsaved = new Map<string, unknown>();

const prefixed = (name: string) => `paravent.${name}`;

export function recall<Value>(name: string, otherwise: Value): Value {
  if (unsaved.has(name)) return (unsaved.get(name) as Value | null) ?? otherwise;
  try {
    return JSON.parse(localStorage.getItem(prefixed(name)) ?? 'null') ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** `null` forgets. */
export function remember(name: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(prefixed(name));
    else localStorage.setItem(prefixed(name), JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
