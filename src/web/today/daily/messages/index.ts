import { catalogue } from '#base';
import en from './en.json' with { type: 'json' };

export const { say } = catalogue('web.today.daily', en);
