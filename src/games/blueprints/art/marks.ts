import type { Prize } from '../rules/scoring.ts';

/** A tower, a temple front, a pair of compasses and a brick wall. */
export const PRIZE_MARKS: Readonly<Record<Prize, string>> = {
  skyscraper: 'M8 20V9h2.5V6h3v3H16v11M12 6V3.5M6.5 20h11M10.5 12.5h3M10.5 16h3',
  integrity: 'M5 10l7-4.5 7 4.5zM7 10v7M10.3 10v7M13.7 10v7M17 10v7M5.5 17.5h13',
  geometer: 'M12 4v2M11 8.5L7.5 19M13 8.5L16.5 19M6.5 13.5q5.5 4 11 0M12 6a1.4 1.4 0 100 2.8A1.4 1.4 0 0012 6',
  materials: 'M5.5 7h13v10.5h-13zM5.5 10.5h13M5.5 14h13M12 7v3.5M9 10.5V14M15 10.5V14M12 14v3.5',
};
