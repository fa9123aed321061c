/** Who needs help with what, and what can be said of the class. One or two clues are no ground for either. */

import { oneOf, type Text } from '#base';
import type { Need, OutOf } from '#ui';
import { SPATIAL_KINDS } from '../../language/meaning/phrases.ts';
import { message } from './messages/index.ts';
import { phrasesOf, type Tally, typedIn } from './tally.ts';
import type { Turn } from './turns.ts';

const FEWEST = { misses: 3, slips: 3, rounds: 2, classMessages: 10 };

export function needsOf(tallies: readonly Tally[]): Need[] {
  const pupilsWith = (evidenceOf: (tally: Tally) => Text | false) =>
    tallies.flatMap((tally) => {
      const evidence = evidenceOf(tally);
      return evidence ? [{ pupil: tally.pupil, evidence }] : [];
    });
  const needs: Need[] = [
    ...SPATIAL_KINDS.map((kind) => ({
      topic: message(`need.${kind}`),
      sign: message('sign.words'),
      pupils: pupilsWith(({ followed: { [kind]: pieces } }) => {
        const misses = pieces.of - pieces.got;
        return misses >= FEWEST.misses && misses >= pieces.got && piecesRight(pieces);
      }),
    })),
    ...(['director', 'builder'] as const).map((job) => ({
      topic: message(`need.${job}`),
      sign: message(`sign.${job}`),
      pupils: pupilsWith(
        ({ [job]: { rounds, right } }) => rounds >= FEWEST.rounds && right.got < right.of / 2 && piecesRight(right),
      ),
    })),
    {
      topic: message('need.slips'),
      sign: message('sign.slips'),
      pupils: pupilsWith(({ slips }) => slips >= FEWEST.slips && message('evidence.slips', { slips })),
    },
  ];
  return needs.filter(({ pupils }) => pupils.length > 0).sort((one, other) => other.pupils.length - one.pupils.length);
}

function piecesRight({ got, of }: OutOf): Text {
  return message('evidence.pieces', { got, of });
}

export function remarksOn(turns: readonly Turn[], tallies: readonly Tally[]): Text[] {
  const spoken = turns.filter(({ words }) => !words).length;
  const unused = phrasesOf(turns).filter((phrase) => !tallies.some(({ phrases }) => phrases.includes(phrase)));
  const remarks: Text[] = [];
  if (unused.length > 0 && turns.flatMap(typedIn).length >= FEWEST.classMessages) {
    remarks.push(message('remark.unused', { phrases: oneOf(unused.map(quoted)) }));
  }
  if (spoken > 0) remarks.push(message(spoken === turns.length ? 'remark.allSpoken' : 'remark.someSpoken'));
  return remarks;
}

export function quoted(phrase: string): Text {
  return message('phrase', { phrase });
}
