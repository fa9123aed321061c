/** Play, reveals and the ending. */
export { CatchUpScreen } from './CatchUpScreen.tsx';
export { Ending } from './Ending.tsx';
export { PlayScreen } from './PlayScreen.tsx';
export { RevealScreen, useReveal } from './RevealScreen.tsx';
export { useCatchUp } from './useCatchUp.ts';
