import { RESOURCES } from './rules/pieces.ts';

/** The seconds that each step of a reveal takes on screen. */
export const BEAT = { unfolding: 0.6, rollOff: 1.4, favour: 0.45, delivery: 0.3, division: 0.7, reading: 2 } as const;

const SUPPLYING = RESOURCES.length * BEAT.delivery;

const withTimeToRead = (seconds: number) => Math.ceil(BEAT.unfolding + seconds + BEAT.reading);

/** How long screens take to show what leads to each phase. Its clock and the bots wait that long. */
export const REVEAL_SECONDS = {
  setUp: (tribes: number) => withTimeToRead(BEAT.rollOff + tribes * BEAT.favour + SUPPLYING),
  supply: withTimeToRead(SUPPLYING),
  gathering: withTimeToRead(RESOURCES.length * BEAT.division),
} as const;
