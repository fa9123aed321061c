import type { Offence } from './tongue/tongue.ts';

export type { Offence };

/**
 * The kinds of slip, each with the `reason` that a record gives for it. Records depend on these sentences as they would
 * on codes, so they never change. A screen goes by the kind, and has words of its own.
 */
export const REASONS: Readonly<Record<Offence, string>> = {
  coordinate: 'That gave a coordinate.',
  row: 'That gave a row number.',
  column: 'That gave a column’s letter or number.',
  square: 'That gave a numbered square.',
  code: 'That used a code in place of a coordinate.',
  ordinal: 'That counted with an ordinal, which the strict referee forbids.',
};

export function offenceOf(reason: string): Offence | undefined {
  return (Object.keys(REASONS) as Offence[]).find((offence) => REASONS[offence] === reason);
}
