import { expect, test } from 'vitest';
import { inWords } from '#base';
import { bell, deal, moves, overrule, say, slip } from '../../testing/play.ts';
import { reporter } from './reporter.tsx';
import { talliesOf } from './tally.ts';

const NAMES = ['Ada', 'Ben', 'Cy'];
const CARD = { name: 'Shelf', cells: { A: 'A1', B: 'C1', C: 'A3' } };
const OPTIONS = { columns: 3, rows: 3, pieces: 3, talk: 'typed', phrases: ['top left', 'between … and …', 'on'] };
const CLUES = ['A goes in the TOP-LEFT corner', 'B goes in the top right corner', 'C goes in the bottom left corner'];
const [RIGHT, MIRRORED] = ['A:A1 B:C1 C:A3', 'A:C1 B:A1 C:C3'];

const round = (...acts) => [deal(CARD), bell, ...acts.flat(), bell, bell];
const told = (director, builder, built) => round(...CLUES.map((clue) => say(director, clue)), moves(builder, built));

/** Each pupil's number is their seat, unless `holderOf` says otherwise. */
function turnsOf(events, { options, players = 2, holderOf = (seat) => ({ name: NAMES[seat], pupil: seat }) } = {}) {
  const record = { players: NAMES.slice(0, players), options: { ...OPTIONS, ...options }, events: events.flat() };
  return [...reporter.read({ game: 1, record, holderOf })];
}

const tallyOf = (pupil, turns) => talliesOf(turns).find((tally) => tally.pupil === pupil);
const needsIn = (turns) =>
  reporter.sumUp(turns).needs.map(({ topic, pupils }) => [inWords(topic), pupils.map(({ pupil }) => pupil)]);

test("points go by the job, slips are the director's, and only checked rounds count", () => {
  const turns = turnsOf([
    round(moves(1, RIGHT), slip(0, 'A'), slip(0, 'B')).toSpliced(-1, 0, overrule(1)),
    round(moves(0, 'A:A1 B:B2')),
    [deal(CARD), bell, say(0, CLUES[0]), ...moves(1, RIGHT)],
  ]);
  expect(tallyOf(0, turns)).toMatchObject({
    director: { points: { got: 2, of: 3 }, right: { got: 3, of: 3 } },
    builder: { points: { got: 1, of: 3 } },
    slips: 1,
    used: { 'corner-edge': 0 },
  });
  expect(tallyOf(1, turns)).toMatchObject({
    director: { points: { got: 1 } },
    builder: { points: { got: 2 } },
    slips: 0,
  });
});

test('a round counts as soon as its check is on show', () => {
  expect(turnsOf([told(0, 1, RIGHT).slice(0, -1)]).map(({ marking }) => marking.points)).toEqual([3, 3]);
});

test('a latecomer has only the jobs that they had', () => {
  const events = [round(), { by: 'host', type: 'join', team: 0 }, round(), round()];
  const jobs = turnsOf(events, { players: 3 }).filter(({ pupil }) => pupil === 2);
  expect(jobs.map(({ round, job }) => [round, job])).toEqual([[3, 'builder']]);
});

test("a job that a bot had any part in is no pupil's, though their partner's still counts", () => {
  const holderOf = (seat, event) =>
    seat === 0 && event < 3 ? { name: 'a bot', pupil: null } : { name: NAMES[seat], pupil: seat };
  const all = turnsOf([told(0, 1, RIGHT), told(1, 0, RIGHT)], { holderOf });
  const turns = all.filter(({ isShared }) => !isShared);
  expect(all[0]).toMatchObject({ pupil: 0, job: 'director', isShared: true });
  expect(reporter.sumUp(all).summaries).toEqual(reporter.sumUp(turns).summaries);
  expect(tallyOf(0, turns)).toMatchObject({ director: { rounds: 0 }, builder: { rounds: 1 }, phrases: [] });
  expect(tallyOf(1, turns).followed['corner-edge']).toEqual({ got: 3, of: 3 });
  expect(turns[0].names).toEqual(['a bot and Ada', 'Ben']);
});

test('phrases are matched by whole words, in any case, round their gaps', () => {
  const turns = turnsOf([round(say(0, CLUES[0]), say(1, 'Is it between the one on top and B?'), say(0, 'Only one'))]);
  expect([tallyOf(0, turns).phrases, tallyOf(1, turns).phrases]).toEqual([['top left'], ['between … and …', 'on']]);
});

test.each([
  ['fr', 'à côté de', 'A est a cote de B'],
  ['fr', 'à gauche de', 'A est à gauche du chat'],
  ['fr', 'au-dessus de', "A est au dessus d'une pomme"],
  ['es', 'al lado de', 'A va al lado del gato'],
  ['es', '¿Dónde va …?', 'donde va la A'],
])('in %s, "%s" is found in "%s"', (lang, phrase, clue) => {
  const turns = turnsOf([round(say(0, clue))], { options: { lang, phrases: [phrase, 'entre'] } });
  expect(tallyOf(0, turns).phrases).toEqual([phrase]);
});

test('a ready-made pack is reported by the phrases that its word bank showed', () => {
  const options = { lang: 'fr', names: { A: 'cat', B: 'dog', C: 'fish' } };
  const turns = turnsOf([round(say(0, 'le chat est en haut'))], { options });
  expect(tallyOf(0, turns).phrases).toEqual(['en haut']);
  expect(reporter.sumUp(turns).remarks.map(inWords).join()).not.toContain('top left');
});

test('a builder who mirrors three clear clues is named, and one who mirrors two is not', () => {
  expect(needsIn(turnsOf([told(0, 1, MIRRORED)]))).toContainEqual(['Telling left from right', [1]]);
  expect(needsIn(turnsOf([told(0, 1, 'A:C1 B:A1 C:A3')]))).toEqual([]);
});

test('spoken rounds name who scored little or slipped often, and say nothing of words', () => {
  const lost = round(moves(1, MIRRORED), slip(0, 'A'), slip(0, 'B'));
  const turns = turnsOf([lost, round(moves(0, RIGHT)), lost], { options: { talk: 'spoken' } });
  expect(needsIn(turns)).toEqual([
    ['Saying where things go', [0]],
    ['Following directions', [1]],
    ['Describing a place without naming its square', [0]],
  ]);
  const { summaries, remarks } = reporter.sumUp(turns);
  expect(summaries.map(({ title }) => inWords(title))).toEqual(['Points and slips']);
  expect(remarks.map(inWords)).toEqual([expect.stringContaining('nothing about words')]);
});
