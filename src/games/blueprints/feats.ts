import { at, range } from '#base';
import type { Feat, Seat } from '#engine';
import { message } from './messages/index.ts';
import type { Reveal } from './rules/awards.ts';
import type { State } from './rules/rules.ts';
import { prizeProgress } from './rules/scoring.ts';

/** No card asks for more than three, so a tower starts above that. */
const LOWEST_TOWER = 4;

/** Each seat's best round by some measure, where that reaches `least`. */
function bestRounds(least: number, measure: (reveal: Reveal, seat: Seat) => number): Feat<State>['read'] {
  return ({ players, reveals }) =>
    range(players)
      .map((seat) => ({ seats: [seat], value: Math.max(...reveals.map((reveal) => measure(reveal, seat))) }))
      .filter(({ value }) => value >= least);
}

function leadOf({ scores }: Reveal, seat: Seat): number {
  const rivals = scores.filter((_, other) => other !== seat);
  return at(scores, seat).total - Math.max(...rivals.map(({ total }) => total));
}

export const feats: readonly Feat<State>[] = [
  {
    id: 'tallest-tower',
    title: message('feat.tower.title'),
    best: 'most',
    read: bestRounds(LOWEST_TOWER, ({ sites }, seat) => prizeProgress(at(sites, seat).building).skyscraper),
    figure: (dice) => message('feat.tower.figure', { dice }),
  },
  {
    id: 'finest-building',
    title: message('feat.building.title'),
    best: 'most',
    read: bestRounds(1, ({ scores }, seat) => at(scores, seat).total),
    figure: (points) => message('feat.building.figure', { points }),
  },
  {
    id: 'widest-lead',
    title: message('feat.lead.title'),
    best: 'most',
    read: bestRounds(1, leadOf),
    figure: (points) => message('feat.lead.figure', { points }),
  },
];
