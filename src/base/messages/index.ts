import { catalogue } from '../catalogue/index.ts';
import en from './en.json' with { type: 'json' };

export const { message } = catalogue('base', en);
