import { catalogue } from '../../../../base/catalogue/index.ts';
import en from './en.json' with { type: 'json' };

export const { message, say } = catalogue('borrowed-blueprint.print', en);
