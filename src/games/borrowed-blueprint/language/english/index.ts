import type { Tongue } from '../tongue/tongue.ts';
import { IDIOMS } from './grammar/idioms.ts';
import { TIDYING } from './grammar/tidying.ts';
import { TOPICS } from './grammar/topics.ts';
import { naming } from './naming.ts';
import { refereeing } from './referee/slips.ts';
import { spelling } from './spelling.ts';
import { vocabulary } from './vocabulary.ts';
import { voice } from './voice.ts';

export const english: Tongue = {
  name: 'English',
  vocabulary,
  spelling,
  naming,
  grammar: {
    passes: TIDYING,
    idioms: IDIOMS,
    mistakes: ['at the SIDEWAYS of', '=next =of', 'under|=below|=above =of', 'an >cell|row|column'],
    topics: TOPICS,
    questionWord: /^(wh|how)/,
    questionOpening: /^\s*(is|does)\b/i,
  },
  refereeing,
  voice,
};
