/**
 * The one way to charge a limit to a person: nobody may hold more of it than is left for the others. One who takes all
 * that they can gets half, and there is always room for somebody who has taken little. `all` includes `own`.
 */
export function hasShare(own: number, all: number, limit: number): boolean {
  return own < limit - all;
}
