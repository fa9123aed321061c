import { catalogue } from '#base';
import en from './en.json' with { type: 'json' };

export const { message } = catalogue('server', en);
