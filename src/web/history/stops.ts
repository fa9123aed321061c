import { inWords } from '#base';
import type { Room } from '#ui';

export interface Stop {
  readonly state: unknown;
  /** Shows the reveal that led to this state, and not the play. */
  readonly isReveal: boolean;
}

/** The moments of a replay worth stopping at: each state in which people could act, each reveal, and the end. */
export function stopsIn(room: Room, states: readonly unknown[]): Stop[] {
  const { game } = room;
  let phase = '';
  return states.flatMap((state) => {
    const next = game.next(state);
    if (next.kind === 'chance') return [];
    // Where a round is revealed as the next begins, the last round's reveal has no phase to open it.
    const isRevealDue = next.kind === 'over' ? room.revealHeading : next.key !== phase && next.revealSeconds;
    if (next.kind === 'phase') phase = next.key;
    return [...(isRevealDue && room.Reveal ? [{ state, isReveal: true }] : []), { state, isReveal: false }];
  });
}

export function headingAt(room: Room, { state, isReveal }: Stop): string {
  const view = room.game.view(state, 'audience');
  return inWords((isReveal ? room.revealHeading?.(view) : undefined) ?? room.heading(view));
}
