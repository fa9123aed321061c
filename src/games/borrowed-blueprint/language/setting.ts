import { type Names, type Size, sizeOf } from '../cards/grid.ts';
import type { Tongue } from './tongue/tongue.ts';
import { type Lang, TONGUES, USUAL_LANG } from './tongues.ts';

/** What talk is about, and in: a game's grid, what its pieces are called, and the language of its clues. */
export interface Setting {
  readonly size: Size;
  readonly names: Names;
  readonly lang?: Lang;
}

export function settingOf(options: Parameters<typeof sizeOf>[0] & Omit<Setting, 'size'>): Setting {
  return { size: sizeOf(options), names: namesOf(options), lang: options.lang };
}

/** A ready-made pack follows the table's language. One with any name of a teacher's own stays as it is. */
export function namesOf({ names, lang }: Omit<Setting, 'size'>): Names {
  const { packNames } = tongueOf({ lang }).voice;
  const own = Object.entries(names);
  if (own.length === 0 || !own.every(([, name]) => packNames?.has(name))) return names;
  return Object.fromEntries(own.map(([piece, name]) => [piece, packNames?.get(name)]));
}

export const tongueOf = ({ lang = USUAL_LANG }: Pick<Setting, 'lang'>): Tongue => TONGUES[lang];

/** Makes something of a tongue when it is first spoken, so that a table pays for no other. */
export function perTongue<Made>(make: (tongue: Tongue) => Made): (setting: Pick<Setting, 'lang'>) => Made {
  const made: Partial<Record<Lang, Made>> = {};
  return ({ lang = USUAL_LANG }) => (made[lang] ??= make(TONGUES[lang]));
}
