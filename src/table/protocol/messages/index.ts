import { catalogue } from '../../../base/catalogue/index.ts';
import en from './en.json' with { type: 'json' };

export const { message } = catalogue('protocol', en);
