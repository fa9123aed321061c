/** How long screens take to show what leads to each phase. Its clock and the bots wait that long. */
export const REVEAL_SECONDS = { setUp: 7, supply: 3, gathering: 7 } as const;
