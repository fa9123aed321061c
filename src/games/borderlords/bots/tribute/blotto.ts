/**
 * Tribute is a Colonel Blotto game: whatever the plan, another beats it. This finds a mix of plans that is hard to beat.
 *
 * Each seat is played by a crowd of suitors. In turn, each crowd meets the others as they stand, and its members revise
 * their plans and copy those that do better. The crowds circle an equilibrium, and their mean over time nears it.
 *
 * The search draws on the bot's own secret stream. So its chance errors differ from game to game, and even somebody who
 * runs the same search can aim only at what is left when they average out.
 */

import { at, type Random, range } from '#base';
import type { Budget } from '#engine';
import type { View } from '../../rules/view.ts';
import { Contest } from '../model/contest.ts';
import { forecast } from '../model/forecast.ts';
import { publicPurse } from '../model/purse.ts';
import { sensiblePlan, simpleOffer } from './ideas.ts';
import { Suitor } from './suitor.ts';

/** Ways that one seat may be playing, all as likely. */
export type Crowd = readonly Suitor[];

export interface Search {
  /** In each crowd. */
  readonly suitors: number;
  /** How often each crowd meets the others. */
  readonly meetings: number;
  /** The part of the time that the viewer's opponents are taken to make a simple offer instead. */
  readonly simple: number;
}

/** The part of the meetings that count towards the mean: the first ones are still finding their way. */
const COUNTED = 0.7;
const REVISIONS_A_MEETING = 4;
/** The gain in winning chance that is sure to be taken. A smaller one is taken with a chance in proportion. */
const SURE_GAIN = { imitating: 0.7, revising: 0.05 };

/** A crowd for each seat, from public facts alone: as if all were still free to give any cube that is not shown. */
export function solve(view: View, search: Search, random: Random): Crowd[] {
  const toCome = forecast(view);
  const crowds = range(view.players).map((seat) => {
    const purse = publicPurse(view, seat, toCome);
    return range(search.suitors).map(() => new Suitor(purse, sensiblePlan(purse, view.players, random)));
  });
  return settle(view, crowds, search, random);
}

/** Enough to tell which tribes each seat is likely to fight for. */
const SKETCH: Search = { suitors: 48, meetings: 8, simple: 0 };

export function sketch(view: View, budget: Budget, random: Random): Crowd[] {
  return solve(view, afforded(SKETCH, budget), random);
}

export function afforded({ suitors, meetings, simple }: Search, { effort }: Budget): Search {
  return { suitors: Math.ceil(suitors * Math.sqrt(effort)), meetings: Math.ceil(meetings * Math.sqrt(effort)), simple };
}

/** Each suitor as it stood after one of the later meetings, so that together they are the mean over time. */
export function settle(view: View, crowds: readonly Crowd[], { meetings, simple }: Search, random: Random): Crowd[] {
  const size = at(crowds, 0).length;
  const contest = new Contest(view, size);
  const sides = crowds.map((crowd, seat) => {
    const purse = publicPurse(view, seat);
    const shrewd = seat === view.seat ? size : size * (1 - simple);
    return { purse, offers: crowd.map(({ offer }, index) => (index < shrewd ? offer : simpleOffer(purse, random))) };
  });
  const settled = crowds.map((crowd) => crowd.slice());
  const counted = Math.ceil(meetings * COUNTED);
  const first = random.int(view.players);
  for (let left = meetings - 1; left >= 0; left--) {
    for (let turn = 0; turn < view.players; turn++) {
      const seat = (first + turn) % view.players;
      const crowd = at(crowds, seat);
      meet(crowd, contest.against(at(sides, seat).purse, sides.toSpliced(seat, 1), left), random);
      // Those who are left to the last meeting need no copy.
      for (let index = left; left > 0 && left < counted && index < size; index += counted) {
        const { purse, plan } = at(crowd, index);
        at(settled, seat)[index] = new Suitor(purse, plan);
      }
    }
  }
  return settled;
}

/** Doubt keeps a crowd from rushing to one best reply. */
function meet(crowd: Crowd, contest: Contest, random: Random): void {
  for (const suitor of crowd) suitor.enter(contest);
  const apart = random.int(crowd.length);
  for (let index = 0; index < crowd.length; index++) {
    const suitor = crowd[index] as Suitor;
    const doubt = random.fraction();
    suitor.imitate(contest, doubt * SURE_GAIN.imitating, crowd[(index + apart) % crowd.length] as Suitor);
    for (let tried = 0; tried < REVISIONS_A_MEETING; tried++)
      suitor.revise(contest, doubt * SURE_GAIN.revising, random);
  }
}
