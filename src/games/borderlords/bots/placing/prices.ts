/** A favoured cube is worth more only to someone who fights for a tribe that favours it, and nobody fights for all. */
import { at } from '#base';
import { RESOURCES } from '../../rules/pieces.ts';
import type { View } from '../../rules/view.ts';
import { noPiles } from '../model/piles.ts';
import { ownPurse } from '../model/purse.ts';
import type { Prices } from './mixes.ts';

/** The chance that a player will want one more favoured cube for a given tribe, by the number of players. */
const USUAL_INTEREST: Readonly<Record<number, number>> = { 2: 0.8, 3: 0.7, 4: 0.55 };
/** A tribe is surely being fought for once its box holds this part of the fullest. */
const COMMITTED = 0.6;
/** How far the boxes so far tell which tribes those will be, since a plan can change. */
const TRUST = 0.8;

/** The viewer's boxes show which tribes it is fighting for. */
export function pricesFor(view: View): Prices {
  const usual = USUAL_INTEREST[view.players] ?? 1;
  const { given } = ownPurse(view, noPiles());
  const fullest = Math.max(...given);
  const shown = (tribe: number) => (fullest > 0 ? Math.min(1, at(given, tribe) / (COMMITTED * fullest)) : usual);
  return { own: priced(view, (tribe) => usual + TRUST * (shown(tribe) - usual)), theirs: priced(view, () => usual) };
}

function priced({ favours, options }: View, interestIn: (tribe: number) => number): number[] {
  return RESOURCES.map((resource) => {
    const unwanted = favours.reduce(
      (chance, favoured, tribe) => (favoured === resource ? chance * (1 - interestIn(tribe)) : chance),
      1,
    );
    return options.favouredValue - (options.favouredValue - 1) * unwanted;
  });
}
