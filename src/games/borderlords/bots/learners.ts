/**
 * The levels below `hard`. Each has a way of paying tribute that a person might, with a flaw that a person can find.
 * All are drawn to rich piles, and differ in how well they notice that others will be too.
 */

import { pick, type Random } from '#base';
import type { Bot } from '#engine';
import type { Move } from '../rules/events.ts';
import { type Gifts, RESOURCES, TRIBES } from '../rules/pieces.ts';
import { completeTribute, give } from '../rules/tribute.ts';
import type { View } from '../rules/view.ts';
import { ownSide, placeMove } from './model/piles.ts';
import type { ByCrowd } from './model/placements.ts';
import { ownPurse } from './model/purse.ts';
import {
  casualLikings,
  drawPlacement,
  faceValues,
  leadsOver,
  leaning,
  oddsOf,
  preferring,
  stakesOf,
} from './placing/mixes.ts';
import { tributeUnder } from './tribute/plans.ts';
import { bestReply, sensibleRivals, type Thought } from './tribute/reply.ts';

type Tribute = (view: View, random: Random) => Move;

export const novice = learner(0, makeDoublySure);
export const easy = learner(0.17, makeDoublySure);
export const casual = learner(0.14, pleaseEveryone);
export const medium = learner(0.33, planAfresh(6, { ideas: 3, revisions: 0 }));
export const keen = learner(0.4, planAfresh(40, { ideas: 6, revisions: 6 }));

/** They think so little that a small budget takes nothing from them. `wits` is how much a placement's lead sways one. */
function learner(wits: number, payTribute: Tribute): Bot<View, Move> {
  return (view, _, random) => (view.step === 'place' ? place(view, wits, random) : payTribute(view, random));
}

/** It takes the others to think no further than the size of a pile. */
function place(view: View, wits: number, random: Random): Move {
  const likings = casualLikings(view);
  const rivals = new Array<ByCrowd>(view.players - 1).fill(oddsOf(view, preferring(view, likings)));
  const swayed = leaning(likings, leadsOver(view, rivals, faceValues(view)), wits / stakesOf(view));
  return placeMove(drawPlacement(view, preferring(view, swayed), random));
}

/** Each resource goes in one lot to a tribe that favours it, and all the rest to its best tribe. */
function makeDoublySure(view: View, random: Random): Move {
  const { favours, options } = view;
  const { hand, boxes } = ownSide(view);
  const favoured = RESOURCES.reduce<Gifts>((gifts, resource) => {
    const fans = TRIBES.filter((_, tribe) => favours[tribe] === resource);
    return fans.length > 0 ? give(gifts, pick(fans, random), { [resource]: hand[resource] }) : gifts;
  }, {});
  return { type: 'tribute', gifts: completeTribute({ hand, boxes, favours, options }, favoured) };
}

/** As many cubes for each tribe, whatever they are worth to it. */
function pleaseEveryone(view: View): Move {
  return tributeUnder(
    view.favours.map(() => 1),
    view,
  );
}

/** Each round it weighs a few plans against a few guesses at the other boxes, and never asks what others expect of it. */
function planAfresh(guesses: number, thought: Thought): Tribute {
  return (view, random) =>
    tributeUnder(bestReply(view, ownPurse(view), sensibleRivals(view, guesses, random), thought, random), view);
}
