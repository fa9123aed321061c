/** How long screens take to score a round. The next round's clock and bots wait that long. */
export const REVEAL_SECONDS = 16;

/** How long each step of a reveal lasts. What is left of the time is for reading the finished picture. */
export const BEAT_SECONDS = {
  opening: 1.3,
  glass: 1.7,
  wood: 1.9,
  stone: 1.7,
  recycled: 1.7,
  bonus: 1.5,
  awards: 2,
  prizes: 1.7,
} as const;

/** The final count: a look at the last round as scored, then the cards face down, then each round's turned over. */
export const COUNT_SECONDS = { scored: 2.5, faceDown: 1.4, round: 1.6 } as const;
