/** What the game's things are called. */
import { allOf, at, type Text } from '#base';
import { message } from '../messages/index.ts';
import type { Award } from './awards.ts';
import { type Die, MATERIALS, type Material } from './dice.ts';
import type { Line, Prize } from './scoring.ts';

/** On its own: "Glass". */
export const nameOf = (thing: Line | Award | Prize) => message(`name.${thing}`);

/** Within a sentence: "glass". */
export const termFor = (thing: Material | Prize) => message(`term.${thing}`);

/** On its own: "Glass 5". */
export const dieName = ({ material, value }: Die) => message('die', { material: nameOf(material), value });

/** Within a sentence: "glass 5". */
export const dieTerm = ({ material, value }: Die) => message('die', { material: termFor(material), value });

/** "8 glass, 8 wood, 4 stone and 8 recycled". */
export function bagInWords({ bag }: { readonly bag: readonly number[] }): Text {
  return allOf(
    MATERIALS.map((material, index) => message('inBag', { count: at(bag, index), material: termFor(material) })),
  );
}
