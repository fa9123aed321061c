import { createContext } from 'react';

export interface Joining {
  /** The name so far, or `null` until the viewer has typed. */
  readonly typed: string | null;
  onType(name: string): void;
  openSheet(): void;
}

export const JoiningContext = createContext<Joining>({ typed: null, onType() {}, openSheet() {} });
