/** An evening's winners, and its superlatives. */
export { Honours } from './Honours.tsx';
export { Podium } from './Podium.tsx';
export { type Step, stepsOf, verdictOf } from './steps.ts';
export { type Superlative, useHonours } from './useHonours.ts';
