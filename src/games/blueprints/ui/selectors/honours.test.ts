import { expect, test } from 'vitest';
import { inWords } from '../../../../base/catalogue/index.ts';
import { USUAL_OPTIONS } from '../../rules/options.ts';
import { isAward, tellFinalTie } from './honours.ts';

const NAMES = ['Ada', 'Ben', 'Cy'];

/** Each round as who took what. */
function told(rounds) {
  const reveals = rounds.map((round) => {
    const won = Object.entries(round).map(([kind, seat]) => [kind, { seat, tie: null }]);
    return {
      awards: Object.fromEntries(won.filter(([kind]) => isAward(kind))),
      prizes: Object.fromEntries(won.filter(([kind]) => !isAward(kind))),
    };
  });
  const tie = tellFinalTie({ reveals, players: 3, options: USUAL_OPTIONS }, NAMES);
  return tie && inWords(tie);
}

test.each([
  [[{ gold: 0, silver: 1 }], null],
  [[{ silver: 0, geometer: 1 }], 'Ben tied on points with Ada, but won more prizes.'],
  [[{ gold: 0, silver: 1 }, { bronze: 1 }], 'Ada tied on points with Ben, but won more gold awards.'],
  [[{ silver: 0 }, { silver: 2 }], 'Ada and Cy are level on points, prizes and awards, and share the win.'],
  [[{ silver: 0, geometer: 1, integrity: 2 }], 'Ben and Cy tied on points with Ada, but won more prizes.'],
])('the final tie after %j', (rounds, sentence) => expect(told(rounds)).toBe(sentence));
