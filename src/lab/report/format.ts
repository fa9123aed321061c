/** Figures as people read them. */

import { numberInWords } from '#base';
import type { Unit } from '#engine';
import { type Estimate, isShare } from '../stats/index.ts';
import { say } from './messages/index.ts';

/** A share from 0 to 1, as "41.2%". */
export function percent(share: number, digits = 1): string {
  return numberInWords(share, { ...fixed(digits), style: 'percent' });
}

const fixed = (digits: number) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

/** Variants go by letter. */
export function letterOf(variant: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + variant);
}

export function formatAmount(value: number, unit: Unit): string {
  if (isShare(unit)) return percent(value);
  return unit === 'lead' ? formatChange(value, unit) : numberInWords(value, fixed(2)).replace('-', '−');
}

/** With its sign. A change in a share is in percentage points. */
function formatChange(value: number, unit: Unit): string {
  const [change, digits] = isShare(unit) ? [100 * value, 1] : [value, 2];
  return numberInWords(change, { ...fixed(digits), signDisplay: 'exceptZero' }).replace('-', '−');
}

/** For an axis, with no more digits than it needs. */
export function formatTick(value: number, unit: Unit): string {
  return numberInWords(value, { style: isShare(unit) ? 'percent' : 'decimal', maximumFractionDigits: 4 }).replace(
    '-',
    '−',
  );
}

export function formatInterval({ low, high }: Estimate, unit: Unit, format = formatAmount): string {
  return Number.isFinite(low)
    ? say('interval.range', { low: format(low, unit), high: format(high, unit) })
    : say('interval.unbounded');
}

/** "+3.1 (+1.0 to +5.2)" */
export function formatDifference(difference: Estimate, unit: Unit): string {
  return `${formatChange(difference.value, unit)} (${formatInterval(difference, unit, formatChange)})`;
}
