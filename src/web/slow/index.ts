/** What a slow table shares with the pages that lead to it. */
export { untilInWords } from './deadline.ts';
export { PaceField } from './PaceField.tsx';
