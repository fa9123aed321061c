import { at } from '../../../base/lists.ts';
import type { Reveal } from '../rules/awards.ts';
import type { View } from '../rules/view.ts';
import { honoursOf } from './selectors/honours.ts';
import { refilledSlots } from './selectors/new-dice.ts';
import { TELL_LAST_ROUND, tellDemand, tellHonour, tellNewDice, tellScores, tellStarter, tellTakes } from './wording.ts';

/** Says only what the whole table saw, and leaves the last round's scoring to the finale. */
export function narrate(before: View, after: View, names: readonly string[]): string[] {
  if (after.step === 'over') return before.step === 'over' ? [] : [TELL_LAST_ROUND];
  const scored = after.reveals.slice(before.reveals.length);
  if (scored.length > 0) {
    return [
      ...scored.flatMap((reveal, index) => tellRound(reveal, before.reveals.length + index + 1, names)),
      tellDemand(after.demand),
      ...after.takes.map((take) => tellTakes([take], names)),
    ];
  }
  if (after.reveals.length < before.reveals.length) return [];
  const newDice = refilledSlots(before, after).flatMap((slot) => after.pool[slot] ?? []);
  return [
    ...after.takes.slice(before.takes.length).map((take) => tellTakes([take], names)),
    ...(newDice.length > 0 ? [tellNewDice(newDice)] : []),
  ];
}

function tellRound(reveal: Reveal, round: number, names: readonly string[]): string[] {
  const { scores, demand, ranking } = reveal;
  const totals = scores.map(({ total }) => total);
  return [
    tellScores(round, totals, names),
    ...honoursOf(reveal).map((won) => tellHonour(won.kind, won, demand, names)),
    tellStarter(at(names, at(ranking, ranking.length - 1))),
  ];
}
