import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { built, refereeCall } from '../../src/games/borrowed-blueprint/batch.ts';
import { LANGS } from '../../src/games/borrowed-blueprint/language/tongues.ts';
import { isMiss, outcomeOf, readSamples } from './score.ts';
import { classicRounds } from './teamwork.ts';

const OURS = { referee: refereeCall, builder: built };
const clear = { board: {}, text: '', expect: { A: 'A1' } };
const slip = { text: '', expect: 'slip', pieces: ['A'] };

test.each([
  ['the right square', clear, { board: { A: 'A1' }, question: null }, { placed: true, misplaced: false }],
  ['a needless question', clear, { board: { A: 'A1' }, question: '?' }, { placed: false, misplaced: false }],
  ['a wrong square', clear, { board: { A: 'B1' }, question: null }, { placed: false, misplaced: true }],
  ['a guess', { ...clear, expect: 'question' }, { board: { A: 'A1' }, question: null }, { misplaced: true }],
  ['a slip on the wrong piece', slip, { verdict: 'slip', pieces: ['B'] }, { caught: false }],
  ['a grey clue charged', { ...slip, expect: 'grey' }, { verdict: 'slip', pieces: [] }, { penalised: true }],
])('scores %s', (_, sample, answer, outcome) => {
  expect(outcomeOf(sample, { referee: () => answer, builder: () => answer })).toEqual(outcome);
});

test.each(LANGS)(
  'on the practice set in %s, the referee is never wrong, and the builder at worst asks',
  async (lang) => {
    const name = lang === 'en' ? 'practice.jsonl' : `${lang}-practice.jsonl`;
    const samples = await readSamples(fileURLToPath(new URL(name, import.meta.url)));
    const missed = samples.map((sample) => ({ sample, ...outcomeOf(sample, OURS) })).filter(isMiss);
    expect(missed.filter(({ placed, misplaced }) => placed !== false || misplaced)).toEqual([]);
    expect(1 - missed.length / samples.filter(({ board }) => board).length).toBeGreaterThan(0.95);
  },
);

test.each(LANGS)('in %s, the bots build all twelve cards at each level, with no slip', (lang) => {
  expect(classicRounds((bot) => bot, lang)).toEqual(Array(36).fill(true));
});
