import { type Names, type Size, sizeOf } from '../cards/grid.ts';

/** What talk is about: a game's grid, and what its pieces are called. */
export interface Setting {
  readonly size: Size;
  readonly names: Names;
}

export function settingOf(options: Parameters<typeof sizeOf>[0] & { readonly names: Names }): Setting {
  return { size: sizeOf(options), names: options.names };
}
