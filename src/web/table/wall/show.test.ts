import { describe, expect, test } from 'vitest';
import { range, seeded, sum } from '#base';
import { APPLAUSE_TIME, advance, applaud, FINALE_PATIENCE, nextChange, OPENING, WALL_TIME } from './show.ts';

const REVEAL = 6000;
const WON = { over: true, scores: [1, 0], winners: [0] };
const ENDED_EARLY = { over: false, scores: [0, 0], winners: [] };

/** A TV that hears of every change to so many matches, and wakes only when the show asks it to. */
function watch(count) {
  let matches = range(count).map((index) => ({
    gameNumber: index + 1,
    phase: 'first',
    opensAt: null,
    paused: null,
    result: null,
    view: 'at the start',
  }));
  const tv = {
    now: 0,
    show: advance(OPENING, matches, 0),
    /** Each change of picture, with its time. */
    cuts: [],
    get picture() {
      const { match, turn } = tv.show;
      return match === null ? 'wall' : `${turn ? (turn.reveal ? 'reveal' : 'finale') : 'match'} ${match}`;
    },
    change(numbers, change) {
      matches = matches.map((match) => (numbers.includes(match.gameNumber) ? { ...match, ...change } : match));
      tv.show = advance(tv.show, matches, tv.now);
      if (tv.cuts.at(-1)?.picture !== tv.picture) tv.cuts.push({ picture: tv.picture, at: tv.now });
    },
    reveal: (...numbers) =>
      tv.change(numbers, { phase: `at ${tv.now}`, view: `at ${tv.now}`, opensAt: tv.now + REVEAL }),
    finish: (...numbers) => tv.change(numbers, { phase: 'over', opensAt: null, result: WON }),
    wait(milliseconds) {
      const until = tv.now + milliseconds;
      for (let due = nextChange(tv.show); due !== null && due <= until; due = nextChange(tv.show)) {
        tv.now = due;
        tv.change([], {});
      }
      tv.now = until;
    },
    count(milliseconds) {
      tv.wait(milliseconds);
      tv.show = applaud(tv.show, tv.now);
      tv.wait(APPLAUSE_TIME);
    },
  };
  return tv;
}

describe('reveals', () => {
  test('the TV turns to one, and then back to the wall', () => {
    const tv = watch(3);
    expect(tv.picture).toBe('wall');
    tv.reveal(2);
    tv.wait(REVEAL - 1);
    expect(tv.picture).toBe('reveal 2');
    tv.wait(1);
    expect(tv.picture).toBe('wall');
  });

  test('one is shown whole and as it was, though its players hurry on', () => {
    const tv = watch(3);
    tv.reveal(2);
    tv.wait(1000);
    tv.change([2], { opensAt: tv.now });
    tv.reveal(2);
    tv.wait(REVEAL - 1001);
    expect(tv.show.turn.reveal.view).toBe('at 0');
  });

  test('of ten at once, one is shown and none is left over', () => {
    const tv = watch(10);
    tv.reveal(...range(10).map((index) => index + 1));
    tv.wait(600_000);
    expect(tv.cuts.map(({ picture }) => picture)).toEqual(['reveal 1', 'wall']);
  });

  test('matches that always reveal together take turns', () => {
    const tv = watch(3);
    const shown = range(6).map(() => {
      tv.reveal(1, 2, 3);
      const { match } = tv.show;
      tv.wait(60_000);
      return match;
    });
    expect(shown).toEqual([1, 2, 3, 1, 2, 3]);
  });

  test('one that begins while the wall is owed its time waits, and then has all of its own', () => {
    const tv = watch(3);
    tv.reveal(1);
    tv.wait(REVEAL + WALL_TIME - 2000);
    tv.reveal(2);
    tv.wait(60_000);
    expect(tv.cuts.slice(2)).toEqual([
      { picture: 'reveal 2', at: REVEAL + WALL_TIME },
      { picture: 'wall', at: 2 * REVEAL + WALL_TIME },
    ]);
  });

  test('a game that has no screen for them keeps the wall', () => {
    const tv = watch(3);
    tv.show = { ...tv.show, hasReveals: false };
    tv.reveal(1);
    expect(tv.picture).toBe('wall');
  });

  test('the tail of one is not worth turning to', () => {
    const tv = watch(3);
    tv.change([1], { phase: 'second', opensAt: 1000 });
    expect(tv.picture).toBe('wall');
  });

  test.each([
    ['pauses', { paused: { secondsLeft: null } }],
    ['ends', { phase: 'over', opensAt: null, result: ENDED_EARLY }],
  ])('the wall is back at once if the host %s the match', (_, change) => {
    const tv = watch(3);
    tv.reveal(1);
    tv.change([1], change);
    tv.wait(60_000);
    expect(tv.cuts.slice(1)).toEqual([{ picture: 'wall', at: 0 }]);
  });
});

describe('finales', () => {
  test('one stays until its winner has been applauded, whatever the others reveal', () => {
    const tv = watch(3);
    tv.finish(3);
    tv.reveal(1);
    tv.count(20_000);
    expect(tv.cuts).toEqual([
      { picture: 'finale 3', at: 0 },
      { picture: 'wall', at: 20_000 + APPLAUSE_TIME },
    ]);
  });

  test('one goes before a reveal that has waited longer', () => {
    const tv = watch(4);
    tv.reveal(1);
    tv.wait(REVEAL + WALL_TIME - 2000);
    tv.reveal(2);
    tv.finish(1);
    tv.wait(2000);
    expect(tv.picture).toBe('finale 1');
  });

  test('those that have waited too long are left to the wall', () => {
    const tv = watch(5);
    tv.finish(1, 2, 3);
    tv.count(FINALE_PATIENCE);
    tv.wait(600_000);
    expect(tv.cuts.map(({ picture }) => picture)).toEqual(['finale 1', 'wall']);
  });

  test('a TV that comes late plays none again', () => {
    const { show } = watch(3);
    const matches = show.matches.map((match, index) => (index === 0 ? { ...match, result: WON } : match));
    expect(advance(OPENING, matches, 0).match).toBeNull();
  });

  test('the last match is shown large after the finales of the others, and stays when it ends', () => {
    const tv = watch(3);
    tv.finish(1, 3);
    tv.count(10_000);
    tv.wait(WALL_TIME);
    tv.count(10_000);
    tv.reveal(2);
    tv.finish(2);
    tv.wait(600_000);
    expect(tv.cuts.map(({ picture }) => picture)).toEqual(['finale 1', 'wall', 'finale 3', 'match 2']);
  });
});

test('however busy ten matches are, nothing flickers, the wall has half of the time, and all get their share', () => {
  const random = seeded('a busy heat');
  const tv = watch(10);
  for (const _ of range(2000)) {
    tv.reveal(1 + random.int(10));
    tv.wait(random.int(3000));
  }
  const spells = tv.cuts.slice(1).map(({ at }, index) => ({ ...tv.cuts[index], length: at - tv.cuts[index].at }));
  for (const { picture, length } of spells)
    expect(length).toBeGreaterThan((picture === 'wall' ? WALL_TIME : REVEAL) - 1);
  const turns = range(10).map((index) => spells.filter(({ picture }) => picture === `reveal ${index + 1}`).length);
  expect(Math.min(...turns)).toBeGreaterThan(0.75 * Math.max(...turns));
  const onWall = spells.filter(({ picture }) => picture === 'wall');
  expect(sum(onWall.map(({ length }) => length))).toBeGreaterThan(tv.now / 2);
});
