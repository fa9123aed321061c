import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../cards/grid.ts';
import { LONGEST_MESSAGE } from '../rules/events.ts';
import { blackedOut } from '../rules/view.ts';
import { hear } from './meaning/builder/hearing.ts';
import { startingFrom } from './meaning/builder/knowledge.ts';
import { parsed } from './reading/parser.ts';
import { referee } from './referee/referee.ts';
import { questionInWords } from './speech/replies.ts';
import { LANGS, TONGUES } from './tongues.ts';

/** A jumble of a tongue's words, in which the plainest, and those of its word bank, are the commonest. */
function messageIn({ vocabulary, voice }) {
  const synonyms = Object.values(vocabulary.senses).map((words) => words.split(' '));
  const word = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...synonyms.map(([plainest]) => plainest)) },
    { weight: 2, arbitrary: fc.constantFrom(...synonyms.flat(), ...vocabulary.smallTalk) },
    { weight: 4, arbitrary: fc.constantFrom(...CLASSIC.pieces) },
    { weight: 6, arbitrary: fc.constantFrom(...voice.phrases, ...', , . no 1 2 a'.split(' ')) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 4 }) },
  );
  const salad = (maxLength) =>
    fc.array(word, { maxLength, size: 'max' }).map((words) => words.join(' ').slice(0, LONGEST_MESSAGE));
  return fc.oneof({ weight: 9, arbitrary: salad(9) }, { weight: 1, arbitrary: salad(120) });
}

const grid = fc.shuffledSubarray([...CLASSIC.cells], { maxLength: CLASSIC.pieces.length }).map((cells) => ({
  ...CLASSIC.empty,
  ...Object.fromEntries(cells.map((cell, index) => [CLASSIC.pieces[index], cell])),
}));

describe.each(LANGS)('in %s', (lang) => {
  const setting = { size: CLASSIC, names: {}, lang };
  const message = messageIn(TONGUES[lang]);

  test('whatever it hears, the builder never stacks pieces, keeps few orders open, and asks only what is legal', () => {
    const asked = new Set();
    const property = fc.property(grid, fc.array(message, { maxLength: 6 }), (start, talk) => {
      let known = startingFrom(start, CLASSIC);
      for (const text of talk) {
        known = hear(known, parsed(text, setting));
        const cells = Object.values(known.grid).filter(Boolean);
        expect(new Set(cells).size).toBe(cells.length);
        expect(known.open.length).toBeLessThanOrEqual(4 * CLASSIC.pieces.length);
        if (known.question) asked.add(questionInWords(known.question, setting));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
    expect(asked.size).toBeGreaterThan(0);
    expect([...asked].filter((text) => referee(text, { ...setting, strict: true }).verdict !== 'legal')).toEqual([]);
  });

  test('the referee hides stretches that lie in order within the message, exactly when it calls a slip', () => {
    const property = fc.property(message, fc.boolean(), (text, strict) => {
      const { verdict, hidden } = referee(text, { ...setting, strict });
      const offsets = [0, ...hidden.flat(), text.length];
      expect(offsets).toEqual(offsets.toSorted((one, other) => one - other));
      expect(blackedOut(text, hidden) !== text).toBe(verdict === 'slip');
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
