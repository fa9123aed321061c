import { catalogue } from '#base';
import en from './en.json' with { type: 'json' };

export const { message, say } = catalogue('web.table.notices', en);
