/** The daily challenges: a day's three, the streak, and each one's own page. */
export { DatedPage, Day } from './Day.tsx';
export { useDailies } from './useDailies.ts';
