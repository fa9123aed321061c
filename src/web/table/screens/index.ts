/** Play, reveals and the ending. */
export { Ending } from './Ending.tsx';
export { PlayScreen } from './PlayScreen.tsx';
export { RevealScreen, useReveal } from './RevealScreen.tsx';
