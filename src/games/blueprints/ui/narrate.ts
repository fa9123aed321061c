import { allOf, at, type Text } from '#base';
import type { Reveal } from '../rules/awards.ts';
import { dieTerm } from '../rules/names.ts';
import type { View } from '../rules/view.ts';
import { message } from './messages/index.ts';
import { honoursOf } from './selectors/honours.ts';
import { refilledSlots } from './selectors/new-dice.ts';
import { tellDemand, tellHonour, tellStarter, tellTakes } from './selectors/news.ts';

/** Says only what the whole table saw, and leaves the last round's scoring to the finale. */
export function narrate(before: View, after: View, names: readonly string[]): Text[] {
  if (after.step === 'over') return before.step === 'over' ? [] : [message('news.lastRound')];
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
    ...(newDice.length > 0 ? [message('news.newDice', { dice: allOf(newDice.map(dieTerm)) })] : []),
  ];
}

function tellRound(reveal: Reveal, round: number, names: readonly string[]): Text[] {
  const scores = reveal.scores.map(({ total }, seat) => message('news.score', { name: at(names, seat), total }));
  return [
    message('news.scored', { round, scores: allOf(scores) }),
    ...honoursOf(reveal).map((won) => tellHonour(won, reveal, names)),
    tellStarter(reveal, names),
  ];
}
