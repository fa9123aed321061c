import type { Measures } from '../../engine/measures.ts';
import type { State } from './rules.ts';

export const measures: Measures<State> = { of: () => ({}) };
