import { describe, expect, test } from 'vitest';
import { range } from '../../base/lists.ts';
import { room as blueprints } from '../../games/blueprints/ui/room.tsx';
import { room as borderlords } from '../../games/borderlords/ui/room.tsx';
import { room as borrowed } from '../../games/borrowed-blueprint/ui/room.tsx';
import { think } from '../../jobs/bots.ts';
import { parOn, playAs, scoreOf, twistOn } from './daily.ts';

const WEEK = range(7).map((day) => `2026-03-0${day + 2}`);
const [MONDAY] = WEEK;

/** Every bot thinks as little as it can. `asked` hears each question. */
async function play({ game, daily }, level, date, asked = () => {}) {
  const { heat, outcomes } = await playAs(level, game, twistOn(daily, date), date, async (question) => {
    asked(question);
    return think(game, { ...question, effort: 0.01 });
  });
  const { events } = outcomes[0].record;
  return { events, view: game.view(heat[0].state, 0), luck: events.filter(({ by }) => by === 'chance') };
}

describe.each([
  ['Blueprints', blueprints, ['random', 'easy']],
  ['Borderlords', borderlords, ['random', 'easy']],
  ['Borrowed Blueprint', borrowed, ['easy', 'hard']],
])('%s', (_, room, levels) => {
  test.each(WEEK)('on %s, two lines of play meet the same luck', async (date) => {
    const [one, other] = [await play(room, levels[0], date), await play(room, levels[1], date)];
    expect(one.events).not.toEqual(other.events);
    expect(one.luck).toEqual(other.luck);
    expect(Object.keys(room.daily.points(one.view))).toEqual(Object.keys(room.daily.lines));
  });

  test('the same moves make the same game, and the next week has another deal', async () => {
    const first = await play(room, 'easy', MONDAY);
    expect((await play(room, 'easy', MONDAY)).events).toEqual(first.events);
    expect((await play(room, 'easy', '2026-03-09')).luck).not.toEqual(first.luck);
  });

  test('each day of the week is played another way, from Monday', () => {
    expect(WEEK.map((date) => twistOn(room.daily, date))).toMatchObject(room.daily.week);
    expect(new Set(room.daily.week.map(({ options, bots }) => JSON.stringify([options, bots]))).size).toBe(7);
  });
});

test('a rival’s decisions have the same luck, whatever the player did before them', async () => {
  const seedsMet = async (level) => {
    const seeds = [];
    await play(borderlords, level, MONDAY, ({ view, seed }) => view.seat === 1 && seeds.push(seed));
    return seeds;
  };
  const seeds = await seedsMet('random');
  expect(new Set(seeds).size).toBe(6);
  expect(await seedsMet('easy')).toEqual(seeds);
});

test('the score to beat is the best of the champions’ own games', async () => {
  const { game, daily } = borderlords;
  const champions = ['random', 'medium', 'easy'];
  const scores = [];
  for (const level of champions) scores.push(scoreOf(daily.points((await play(borderlords, level, MONDAY)).view)));
  const par = await parOn(game, { ...daily, champions }, MONDAY, async (question) => think(game, question));
  expect(new Set(scores).size).toBeGreaterThan(1);
  expect(scoreOf(par)).toBe(Math.max(...scores));
});

test('the terse director gets the card built before a strict referee, in under half the words', async () => {
  const thursday = WEEK[3];
  const terse = borrowed.daily.points((await play(borrowed, 'terse', thursday)).view);
  const chatty = borrowed.daily.points((await play(borrowed, 'hard', thursday)).view);
  expect([terse.pieces, chatty.pieces]).toEqual([90, 90]);
  expect(-terse.words).toBeLessThan(-chatty.words / 2);
});
