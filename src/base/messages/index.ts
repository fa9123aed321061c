import { catalogue } from '../catalogue/index.ts';
import en from './en.json' with { type: 'json' };
import es from './es.json' with { type: 'json' };
import fr from './fr.json' with { type: 'json' };

export const { message } = catalogue('base', en, { es, fr });
