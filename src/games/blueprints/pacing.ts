/** How long screens take to score a round. The next round's clock and bots wait that long. */
export const REVEAL_SECONDS = 14;
