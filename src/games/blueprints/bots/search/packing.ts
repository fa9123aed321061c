/** Between a player's view and the search. */
import { at } from '#base';
import type { Seat } from '#engine';
import type { Site } from '../../rules/building.ts';
import { positionOf, spaceAt } from '../../rules/card.ts';
import { unusedCards } from '../../rules/chance.ts';
import { diceIn, MATERIALS } from '../../rules/dice.ts';
import type { Move } from '../../rules/events.ts';
import { moverOf, type State } from '../../rules/rules.ts';
import { type View, view as viewOf } from '../../rules/view.ts';
import { ASIDE, DISCARD, materialOf, type PackedMove, packDie, pipsOf, placeIn, slotIn, tallyOf } from './bits.ts';
import { PackedRound } from './packed-round.ts';
import { PackedSite } from './packed-site.ts';

/** The round as its mover knows it. The other sites are blank, for the caller to guess. */
export function packRound(view: View): PackedRound {
  const { players, options, mine, mover } = view;
  if (!mine || view.seat !== mover) throw new Error('Only the view of the player to move can be searched.');
  const round = new PackedRound(players, options);
  for (const die of diceIn(view.pool)) round.offer(packDie(die));
  round.bag = tallyOf(MATERIALS.map((material) => view.bag[material]));
  round.firstDemand = MATERIALS.indexOf(at(view.demand, 0));
  round.secondDemand = MATERIALS.indexOf(at(view.demand, 1));
  round.starter = view.starter ?? 0;
  round.mover = mover;
  round.turnsLeft = players * options.buildingSize - view.turn;
  round.owesDiscard = view.step === 'discard';
  round.site(mover).copy(packSite(view, mover, mine));
  return round;
}

/** The round with every screen lifted, for tests and benchmarks. No bot has a state. */
export function packState(state: State): PackedRound {
  const view = viewOf(state, moverOf(state));
  const round = packRound(view);
  for (const [seat, site] of state.round.sites.entries()) round.site(seat).copy(packSite(view, seat, site));
  return round;
}

function packSite({ takes, options }: View, builder: Seat, site: Site): PackedSite {
  const aside = takes.filter(({ seat, use }) => seat === builder && use === 'set-aside').length;
  return PackedSite.of(site, aside, options);
}

/** The cards that another player may hold, with nothing built yet. */
export function possibleCards(view: View): PackedSite[] {
  return unusedCards(view, view.mine ? [view.mine] : []).map(PackedSite.dealt);
}

export function packMove(round: PackedRound, move: Move): PackedMove {
  const place = move.type === 'discard' ? DISCARD : move.space ? spaceAt(move.space) : ASIDE;
  const packed = round.moves().find((legal) => round.die(slotIn(legal)) === packDie(move) && placeIn(legal) === place);
  if (packed === undefined) throw new Error(`${JSON.stringify(move)} is not a legal move here.`);
  return packed;
}

export function unpackMove(round: PackedRound, move: PackedMove): Move {
  const packed = round.die(slotIn(move));
  const die = { material: at(MATERIALS, materialOf(packed)), value: pipsOf(packed) };
  const place = placeIn(move);
  if (place === DISCARD) return { type: 'discard', ...die };
  return { type: 'build', ...die, space: place === ASIDE ? null : positionOf(place) };
}
