import type { Tongue } from '../tongue/tongue.ts';
import { CHATTER } from './grammar/chatter.ts';
import { EXTREMES } from './grammar/extremes.ts';
import { FRAMES } from './grammar/frames.ts';
import { NAMES } from './grammar/names.ts';
import { ORDER } from './grammar/order.ts';
import { PRONOUNS } from './grammar/pronouns.ts';
import { REPAIRS } from './grammar/repairs.ts';
import { MISTAKES, TOPICS } from './grammar/talk.ts';
import { TURNS_OF_PHRASE } from './grammar/turns-of-phrase.ts';
import { VERBS } from './grammar/verbs.ts';
import { naming } from './naming.ts';
import { refereeing } from './slips.ts';
import { spelling } from './spelling.ts';
import { vocabulary } from './vocabulary.ts';
import { voice } from './voice.ts';

const SMALL_TALK = 'CHAT =>';

export const spanish: Tongue = {
  name: 'Español',
  vocabulary,
  spelling,
  naming,
  grammar: {
    passes: [
      ...NAMES,
      ...CHATTER,
      REPAIRS,
      ...FRAMES,
      TURNS_OF_PHRASE,
      PRONOUNS,
      EXTREMES,
      SMALL_TALK,
      ...VERBS,
      ...ORDER,
    ],
    mistakes: MISTAKES,
    topics: TOPICS,
    questionWord: /^(a?donde|cual(es)?|como|cuant[oa]s?|que)$/,
    questionOpening: /^\s*¿/,
  },
  refereeing,
  voice,
};
