import { useState } from 'react';
import { playCue } from '#ui';
import { type Gifts, minus, NONE, RESOURCES, type Resource, TRIBES, type Tribe, total } from '../../rules/pieces.ts';
import { completeTribute, favouredFirst, give, leftInHand, withGifts } from '../../rules/tribute.ts';
import type { Choosing } from './SeatFrame.tsx';

export const PORTIONS = ['all', 'half', 'one'] as const;
export type Portion = (typeof PORTIONS)[number];

/** A tribute in the making. The gifts are the draft; only the chosen pile, the portion and the way back are kept here. */
export function useTribute({ view, mine, draft, isLocked, onDraft }: Choosing, firstPortion: Portion) {
  const [chosen, choose] = useState<Resource | null>(null);
  const [portion, setPortion] = useState(firstPortion);
  const [earlier, setEarlier] = useState<readonly Gifts[]>([]);

  const giver = { ...mine, favours: view.favours, options: view.options };
  const gifts = draft?.type === 'tribute' ? draft.gifts : {};
  const left = leftInHand(mine.hand, gifts);
  const held = RESOURCES.filter((resource) => left[resource] > 0);
  // When a pile runs out the next is taken up, so that six taps can give a whole hand.
  const pile = held.find((resource) => resource === chosen) ?? held[0] ?? null;
  const canFavour = !isLocked && held.some((resource) => view.favours.includes(resource));
  const canUndo = !isLocked && total(left) < total(mine.hand);

  const amountOf = (resource: Resource) =>
    ({ all: left[resource], half: Math.ceil(left[resource] / 2), one: 1 })[portion];

  function change(next: Gifts): void {
    setEarlier([...earlier, gifts]);
    onDraft({ type: 'tribute', gifts: next });
    playCue('place');
  }

  return {
    ...{ gifts, left, pile, choose, portion, setPortion, amountOf, canFavour, canUndo },
    boxes: withGifts(mine.boxes, gifts),
    /** What the bell would add, tribe by tribe. */
    atTheBell() {
      const completed = completeTribute(giver, gifts);
      return TRIBES.map((tribe) => ({
        tribe,
        cubes: minus({ ...NONE, ...completed[tribe] }, gifts[tribe] ?? {}),
      })).filter(({ cubes }) => total(cubes) > 0);
    },
    giveTo(tribe: Tribe, resource: Resource | null) {
      if (isLocked || resource === null || left[resource] === 0) return;
      choose(resource);
      change(give(gifts, tribe, { [resource]: amountOf(resource) }));
    },
    favour() {
      if (canFavour) change(favouredFirst(giver, gifts));
    },
    /** A reload forgets the steps, and then this takes everything back. */
    undo() {
      if (!canUndo) return;
      onDraft({ type: 'tribute', gifts: earlier.at(-1) ?? {} });
      setEarlier(earlier.slice(0, -1));
    },
  };
}
