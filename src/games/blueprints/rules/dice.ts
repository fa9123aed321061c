export const MATERIALS = ['glass', 'wood', 'stone', 'recycled'] as const;
export type Material = (typeof MATERIALS)[number];

/** In the usual `bag`. */
export const DICE_OF_EACH_MATERIAL = 8;

export interface Die {
  readonly material: Material;
  /** The face that is up, 1 to 6. */
  readonly value: number;
}

/** Dice keep their slot until they are taken, so that nothing moves under a player's thumb. */
export type Pool = readonly (Die | null)[];

export function diceIn(pool: Pool): Die[] {
  return pool.filter((die) => die !== null);
}

/** The first slot with such a die, or -1. */
export function slotOf(pool: Pool, { material, value }: Die): number {
  return pool.findIndex((die) => die?.value === value && die.material === material);
}

/** One of each kind of die on offer. */
export function distinctDice(pool: Pool): Die[] {
  return pool.filter((die, slot): die is Die => die !== null && slotOf(pool, die) === slot);
}

export function countOf(dice: readonly Die[], material: Material): number {
  return dice.filter((die) => die.material === material).length;
}
