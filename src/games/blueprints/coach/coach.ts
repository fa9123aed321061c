import { at, type Random, type Text } from '#base';
import { type Appraisal, appraisalOf, type Budget, type Coach } from '#engine';
import { calculate, FULL_SIGHT } from '../bots/calculate.ts';
import { Lookahead } from '../bots/search/lookahead.ts';
import { packMove } from '../bots/search/packing.ts';
import { message } from '../messages/index.ts';
import { SPACE_IDS, spaceAt } from '../rules/card.ts';
import type { Move } from '../rules/events.ts';
import { dieTerm } from '../rules/names.ts';
import type { View } from '../rules/view.ts';
import { lapses } from './lapses.ts';
import { explain } from './reasons.ts';

const GUESSES_IN_A_BATCH = 16;
const PLAYOUTS_IN_A_BATCH = 70;

export const coach: Coach<View, Move> = { describe, explain, appraise, lapses };

function describe({ mine }: View, move: Move): Text {
  const die = dieTerm(move);
  if (move.type === 'discard') return message('move.discard', { die });
  if (!move.space) return message('move.setAside', { die });
  const space = message(`space.${at(SPACE_IDS, spaceAt(move.space))}`);
  const under = mine?.building[spaceAt(move.space)]?.at(-1);
  return under
    ? message('move.onDie', { die, under: dieTerm(under), space })
    : message('move.onGround', { die, space });
}

/** The rival move is chosen on one set of playouts and measured on another, so that its luck doesn't count twice. */
function appraise(view: View, move: Move, budget: Budget, random: Random): Appraisal<Move> {
  const rival = calculate(view, FULL_SIGHT, budget, random);
  const playouts = Math.max(1, Math.round(PLAYOUTS_IN_A_BATCH * budget.effort));
  const lookahead = new Lookahead(view, { ...FULL_SIGHT, guesses: 1 }, budget, random);
  return appraisalOf(move, rival, () => compare(lookahead, move, rival, playouts));
}

/** A move's mean winning chance, and how much better its rival does on the same guesses and dice. */
function compare(lookahead: Lookahead, move: Move, rival: Move, playouts: number) {
  lookahead.imagine(GUESSES_IN_A_BATCH);
  const [played, other] = [packMove(lookahead.round, move), packMove(lookahead.round, rival)];
  let chance = 0;
  let gap = 0;
  for (let playout = 0; playout < playouts; playout++) {
    lookahead.guess();
    const outcome = lookahead.play(played);
    chance += outcome;
    if (other !== played) gap += lookahead.play(other) - outcome;
  }
  return { chance: chance / playouts, gap: gap / playouts };
}
