import type { Language } from '#base';
import type { Size } from './kit.ts';

export const PAPERS = ['a4', 'letter'] as const;
export type Paper = (typeof PAPERS)[number];

export const PAPER_SIZES: Readonly<Record<Paper, Size>> = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};

export interface Edition {
  readonly paper: Paper;
  readonly large: boolean;
  readonly language: Language;
}
