import { catalogue } from '#base';
import en from './en.json' with { type: 'json' };

export const { message } = catalogue('borrowed-blueprint.daily', en);
