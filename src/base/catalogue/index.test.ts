import { expect, test } from 'vitest';
import { allOf, catalogue } from './index.ts';

const { say } = catalogue('stops', { follow: 'Follow {who}. {who} directs.' });

test.each([
  ['Oliver', 'Follow Oliver. Oliver directs.'],
  ['Oliver J.', 'Follow Oliver J. Oliver J. directs.'],
  [allOf(['$&', 'Zoë É.']), 'Follow $& and Zoë É. $& and Zoë É. directs.'],
  ['..', 'Follow ... .. directs.'],
])('a sentence that ends in %j has one full stop of its own', (who, sentence) => {
  expect(say('follow', { who })).toBe(sentence);
});
