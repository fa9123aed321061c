import { describe, expect, test } from 'vitest';
import { LANGUAGES } from '#base';
import { seeded } from '../../../base/random.ts';
import { READY, USUAL_BUDGET } from '../../../engine/bot.ts';
import { playOut } from '../../../engine/playout.ts';
import { freshCard } from '../cards/fresh.ts';
import { CLASSIC, LETTERS } from '../cards/grid.ts';
import { borrowedBlueprint as game } from '../game.ts';
import { voice } from '../language/english/voice.ts';
import { referee } from '../language/referee/referee.ts';
import { actsOf } from '../rules/bench.ts';
import { optionsSchema } from '../rules/options.ts';
import { CLASSIC_SETTING } from '../testing/builder.ts';
import { bell, building, deal, moves, played, say, slip, started, WINDOW_SEAT } from '../testing/play.ts';
import { BOTS } from './levels.ts';

const [DIRECTOR, BUILDER, LISTENER] = [0, 1, 2];
const PERFECT = 'A:A1 B:C1 C:B2 D:D3 E:A4 F:C4';
const SIX_CLUES =
  'A top left. B two right of A. E bottom left. F two right of E. C one down and one right of A. D one above the bottom right corner';

const ask = (state, seat, bot = BOTS[1]) =>
  bot.play(game.view(state, seat), USUAL_BUDGET, seeded(actsOf(state.rounds[0].benches[0]).length));
const gridOf = (state) => state.rounds[0].benches[0].grid;

/** Lets these seats play until none has anything to do. */
function letPlay(start, seats, bot = BOTS[1]) {
  let state = start;
  for (let turn = 0; turn < 100; turn++) {
    const [seat, move] =
      seats.map((one) => [one, ask(state, one, bot)]).find(([, next]) => next && next !== READY) ?? [];
    if (!move) return state;
    state = played(state, game.judge(state, seat, move));
  }
  throw new Error('The bots never stopped.');
}

test.each(BOTS)('a team of $level bots scores every point on fresh cards, under the strict referee', ({ play }) => {
  const options = optionsSchema.parse({ deck: 'fresh', referee: 'strict' });
  const { state, events } = playOut(game, { options, bots: Array(5).fill(play), seed: 'fresh' });
  expect(game.result(state).scores).toEqual(Array(5).fill(36));
  expect(events.filter((event) => event.hidden)).toEqual([]);
});

test.each([
  [3, 3, ['cat', 'dog', 'fish']],
  [5, 3, ['orange', 'star', 'left shoe', 'right shoe', 'top hat', 'box', 'top', 'grapes']],
  [4, 6, ['猫', 'Волк', 'crème brûlée', 'Mr. Fox', 'قطة', '🐸', 'बिल्ली', 'T-shirt']],
  [5, 5, ['one', 'two', 'go', 'corner', 'knight', 'middle', 'clock', 'square']],
  [6, 5, ['B', 'a', 'row 3', 'C2', 'cat', 'cat', '?', 'the sun']],
  [3, 4, ['bee', 'sea', 'red car', 'blue car', 'car', '', 'Tom’s hat', 'heart']],
  [4, 4, ['in', 'at', 'from', 'now', 'yes', 'goes', 'squares', 'north']],
  [6, 6, Array(8).fill('')],
])('on %i by %i, with pieces called %j, the bots score every point and never slip', (columns, rows, called) => {
  const names = Object.fromEntries(called.map((name, index) => [LETTERS[index], name]));
  const pieces = called.length;
  const options = optionsSchema.parse({ deck: 'fresh', referee: 'strict', columns, rows, pieces, names });
  for (const { play, level } of BOTS) {
    const { state, events } = playOut(game, { options, bots: [play, play], seed: level });
    expect(events.filter(({ hidden, text }) => hidden || text?.includes('? '))).toEqual([]);
    expect(game.result(state).scores).toEqual([6 * pieces, 6 * pieces]);
  }
});

test('the director is ready once it has read, everyone at the check, and a listener is quiet', () => {
  const reading = played(started(3), deal());
  const decisions = (state) => [DIRECTOR, BUILDER, LISTENER].map((seat) => ask(state, seat));
  expect(decisions(reading)).toEqual([READY, null, null]);
  expect(decisions(played(reading, bell)).slice(1)).toEqual([null, null]);
  expect(decisions(played(reading, bell, bell))).toEqual([READY, READY, READY]);
});

test.each(BOTS)('$level bots mend any muddle that they inherit, and then fall silent', (bot) => {
  const random = seeded('muddles', bot.level);
  for (let trial = 0; trial < 15; trial++) {
    const card = freshCard(random, 'any', CLASSIC);
    const muddle = CLASSIC.pieces.map((piece) => `${piece}:${CLASSIC.cells[random.int(20)] ?? '-'}`).join(' ');
    const state = letPlay(played(building(3, {}, card), moves(BUILDER, muddle)), [BUILDER, DIRECTOR], bot);
    expect(gridOf(state)).toEqual(card.cells);
    expect(ask(state, BUILDER, bot)).toBe(READY);
  }
});

test.each(LANGUAGES)('in %s, a director says one thing of any muddle, and waits', (lang) => {
  const random = seeded('one thing', lang);
  for (let trial = 0; trial < 60; trial++) {
    const muddle = CLASSIC.pieces.map((piece) => `${piece}:${CLASSIC.cells[random.int(24)] ?? '-'}`).join(' ');
    const state = played(building(3, { lang }, freshCard(random, 'any', CLASSIC)), moves(BUILDER, muddle));
    const acts = actsOf(letPlay(state, [DIRECTOR], BOTS[trial % BOTS.length]).rounds[0].benches[0]);
    expect(acts.filter(({ type }) => type === 'say')).toHaveLength(1);
  }
});

describe('the builder', () => {
  const told = (state, text) => letPlay(played(state, game.judge(state, DIRECTOR, { type: 'say', text })), [BUILDER]);
  const lastWords = (state) => actsOf(state.rounds[0].benches[0]).at(-1).text;

  test('is ready only when the director approves, and still obeys afterwards', () => {
    const full = told(building(3), SIX_CLUES);
    expect([gridOf(full), ask(full, BUILDER)]).toEqual([WINDOW_SEAT.cells, null]);
    const done = told(full, 'done');
    expect(ask(done, BUILDER)).toBe(READY);
    expect(gridOf(told(done, 'wait, move D up one')).D).toBe('D2');
  });

  test('asks once, and follows the answer', () => {
    const asking = told(building(3), 'A in a corner');
    expect([lastWords(asking), ask(asking, BUILDER)]).toEqual(['Which corner for A?', null]);
    expect(gridOf(told(asking, 'bottom right')).A).toBe('D4');
  });

  test('says which piece is left when it is told "done" too soon', () => {
    expect(lastWords(['A top left', 'done'].reduce(told, building(3)))).toBe('B isn’t placed yet. Where does B go?');
  });

  test('says so when a clue changes nothing', () => {
    expect(lastWords(['A top left', 'A top left'].reduce(told, building(3)))).toMatch(
      /^That leaves everything where it is/,
    );
  });

  test('takes no orders from a listener, and learns nothing from a slip', () => {
    expect(ask(played(building(3), say(LISTENER, 'A top left')), BUILDER)).toBeNull();
    expect(gridOf(told(building(3), 'C belongs on B2')).C).toBeNull();
  });

  test.each([
    'no',
    'wait',
    'not yet',
    'not done',
    'nearly done',
    'hold on',
    'good, no wait',
    'A is good',
    'hmm',
    'unfinished',
  ])('does not take "%s" for "done"', (text) => {
    const state = told(told(building(3), SIX_CLUES), text);
    expect([gridOf(state), ask(state, BUILDER)]).toEqual([WINDOW_SEAT.cells, null]);
    expect(actsOf(state.rounds[0].benches[0]).at(-1).by).toBe(BUILDER);
    expect(ask(told(state, 'done'), BUILDER)).toBe(READY);
  });

  test('does not take the "yes" that places the last piece for "done"', () => {
    const talk = [SIX_CLUES, 'take A off', 'A skulks in the top left corner', 'yes'];
    const state = talk.reduce(told, building(3));
    expect([gridOf(state), ask(state, BUILDER)]).toEqual([WINDOW_SEAT.cells, null]);
  });

  test('answers a director who only repeats itself every time, and says what would help', () => {
    const state = Array(5).fill('A in a corner').reduce(told, building(3));
    const said = actsOf(state.rounds[0].benches[0])
      .filter(({ by }) => by === BUILDER)
      .map(({ text }) => text);
    const question = 'Which corner for A?';
    expect(said).toEqual([question, question, ...Array(3).fill(`${question} ${voice.builder.stillLost}`)]);
    expect(referee(voice.builder.stillLost, { ...CLASSIC_SETTING, strict: true }).verdict).toBe('legal');
  });

  test('keeps apart two benches whose talk begins and ends alike', () => {
    const opened = told(building(3), 'A top left');
    const ends = ['B two right of A', 'B two below A']
      .map((text) => told(opened, text))
      .map((state) => told(state, 'C just right of B'));
    expect(ends.map((state) => gridOf(state).C)).toEqual(['D1', 'B3']);
  });
});

describe('the director', () => {
  const opened = letPlay(building(3), [DIRECTOR]);

  test.each([
    ['my left or yours?', /^Your left/],
    ['where does C go?', /C .*middle four/],
    ['where does c go', /C .*middle four/],
    ['say again', /A .*top left corner/],
    ['how many pieces left?', /^6 more to go/],
  ])('answers "%s"', (question, reply) => {
    expect(ask(played(opened, say(LISTENER, question)), DIRECTOR).text).toMatch(reply);
  });

  test.each([
    ['is B in the top row?', /^Yes\. .*B /],
    ['does it touch A?', /^No\. .*B /],
    ['same row as A?', /^Yes\. .*B /],
    ['B in ███?', /^(Put )?B /],
    ['is A ok', /^A is good\. .*B /],
    ['what is a knights move', /^An L shape/],
    ['two including A?', /^Count the steps/],
    ['can you say that differently', /^(?!.*two squares).*B /],
  ])('answers "%s" about the piece in hand', (question, reply) => {
    const told = played(opened, moves(BUILDER, 'A:A1'), say(DIRECTOR, 'B goes two squares to the right of A.'));
    expect(ask(played(told, say(BUILDER, question)), DIRECTOR).text).toMatch(reply);
  });

  test.each(Object.values(voice.director.explanations))('may say "%s" under the strict referee', (text) => {
    expect(referee(text, { ...CLASSIC_SETTING, strict: true }).verdict).toBe('legal');
  });

  test('confirms a piece that is right, and nudges a near miss', () => {
    expect(ask(played(opened, moves(BUILDER, 'A:A1'), say(BUILDER, 'like that?')), DIRECTOR).text).toMatch(
      /^A is good/,
    );
    expect(ask(played(opened, moves(BUILDER, 'A:B1')), DIRECTOR).text).toBe('Almost. Move A one left.');
  });

  test('waits for a move, through small talk', () => {
    expect([ask(opened, DIRECTOR), ask(played(opened, say(BUILDER, 'ok')), DIRECTOR)]).toEqual([null, null]);
  });

  test.each(['hello', 'A goes somewhere', 'A goes in the bottom right corner'])(
    'takes over at once from somebody who said "%s", and then waits',
    (text) => {
      const taken = letPlay(played(building(3), say(DIRECTOR, text)), [DIRECTOR]);
      const [, ...own] = actsOf(taken.rounds[0].benches[0]);
      expect(own.map((act) => act.text)).toEqual([expect.stringMatching(/A .*top left corner/)]);
    },
  );

  test('lets a good clue stand, and says when somebody else’s work is done', () => {
    expect(ask(played(building(3), say(DIRECTOR, 'A top left'), say(DIRECTOR, 'bye')), DIRECTOR)).toBeNull();
    const built = played(building(3), moves(BUILDER, PERFECT), say(DIRECTOR, 'hmm'));
    expect(voice.director.endings).toContain(ask(built, DIRECTOR).text);
  });

  test('gives up a piece that is not yet right', () => {
    const owing = played(opened, moves(BUILDER, PERFECT), moves(BUILDER, 'D:-'), slip(0, null));
    expect(ask(owing, DIRECTOR)).toEqual({ type: 'forfeit', piece: 'D' });
  });
});
