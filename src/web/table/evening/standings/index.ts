/** Who stands where, and how the latest heat changed that. */
export { climbersOf, type Row, rowsOf, sheetOf, whyNoPoints } from './rows.ts';
export { STAGES, Standings } from './Standings.tsx';
