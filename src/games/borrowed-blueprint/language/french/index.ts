import type { Tongue } from '../tongue/tongue.ts';
import { ORDER } from './grammar/order.ts';
import { MISTAKES, TOPICS } from './grammar/talk.ts';
import { TURNS_OF_PHRASE } from './grammar/turns-of-phrase.ts';
import { naming } from './naming.ts';
import { refereeing } from './slips.ts';
import { spelling } from './spelling.ts';
import { vocabulary } from './vocabulary.ts';
import { voice } from './voice.ts';

export const french: Tongue = {
  name: 'Français',
  vocabulary,
  spelling,
  naming,
  grammar: {
    passes: [...TURNS_OF_PHRASE, ...ORDER],
    mistakes: MISTAKES,
    topics: TOPICS,
    questionWord: /^(ou|quel(le)?s?|l[ae]quel(le)?|comment|combien|quoi|pourquoi)$/,
    questionOpening: /^\s*est[- ]ce qu(e\b|['’])/i,
  },
  refereeing,
  voice,
};
