import { catalogue } from '#base';
import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };

export const { message } = catalogue('borrowed-blueprint.packs', en, { es, fr });

/** The titles of the ready-made packs' cards. */
export const STARTER_CARDS = (Object.keys(en) as (keyof typeof en)[])
  .filter((key) => key.startsWith('starterCard.'))
  .map((key) => message(key));
