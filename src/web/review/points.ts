import type { Verdict } from '#lab';

/** Chances are shown in whole points, since the coach's estimates are no finer. */
export const inPoints = (chance: number) => Math.round(100 * chance);

/** Rounded as the two chances are, so that the figures on the page add up. */
export const pointsLost = ({ chance, best }: Verdict) => inPoints(best.chance) - inPoints(chance);
