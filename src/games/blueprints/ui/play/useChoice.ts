import { useEffect, useState } from 'react';
import type { PlayProps } from '#ui';
import { positionOf, type Space } from '../../rules/card.ts';
import { type Die, slotOf } from '../../rules/dice.ts';
import type { Move } from '../../rules/events.ts';
import { legalMoves } from '../../rules/moves.ts';
import type { View } from '../../rules/view.ts';
import { isLegal, isSameDie, spaceOf } from '../selectors/prospects.ts';

/** A pool die in hand, and the space that it is being tried on. */
export interface Choice {
  readonly slot: number;
  readonly die: Die;
  readonly space: Space | null;
}

export type Task = 'wait' | 'build' | 'set-aside' | 'discard';

function taskOf(view: View): Task {
  const [move] = legalMoves(view);
  if (!move) return 'wait';
  return move.type === 'build' && move.space === null ? 'set-aside' : move.type;
}

function moveFor(view: View, choice: Choice | null): Move | null {
  if (!choice) return null;
  const { material, value } = choice.die;
  const move: Move =
    view.step === 'discard'
      ? { type: 'discard', material, value }
      : { type: 'build', material, value, space: choice.space === null ? null : positionOf(choice.space) };
  return isLegal(view, move) ? move : null;
}

/**
 * What the player has in hand. On their turn a whole move is the table's draft, so that the bell plays it and a reload
 * keeps it. Half a move, or one that is tried out while waiting, stays on this device.
 */
export function useChoice({ view, draft, pending, onDraft }: PlayProps<View, Move>) {
  const ownTurn = `${view.seat} ${view.reveals.length} ${view.takes.filter(({ seat }) => seat === view.seat).length}`;
  const [held, setHeld] = useState<(Choice & { readonly turn: string; readonly isEarly: boolean }) | null>(null);
  const task = taskOf(view);
  const local = held?.turn === ownTurn && isSameDie(view.pool[held.slot], held.die) ? held : null;
  const drafted: Choice | null =
    draft && isLegal(view, draft)
      ? {
          slot: local && isSameDie(local.die, draft) ? local.slot : slotOf(view.pool, draft),
          die: { material: draft.material, value: draft.value },
          space: spaceOf(draft),
        }
      : null;
  const choice = pending.length > 0 ? null : (drafted ?? local);

  function choose(next: Choice | null): void {
    if (pending.length > 0) return;
    setHeld(next && { ...next, turn: ownTurn, isEarly: task === 'wait' });
    const move = moveFor(view, next);
    if (move || draft) onDraft(move);
  }

  // What was tried out while waiting becomes the draft when the turn comes.
  useEffect(() => {
    if (task !== 'wait' && local?.isEarly) choose(local);
  });

  return { task, choice, move: moveFor(view, choice), choose };
}
