import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { inWords } from '../../../../base/catalogue/index.ts';
import { range } from '../../../../base/lists.ts';
import { PackArt } from '../../../../ui/parts/art.ts';
import { HasAids } from '../../../../ui/parts/memory-aids.ts';
import { CLASSIC_DECK } from '../../cards/deck.ts';
import { borrowedBlueprint as game } from '../../game.ts';
import { referee } from '../../language/referee/referee.ts';
import { CLASSIC_SETTING } from '../../testing/builder.ts';
import { bell, building, deal, moves, played } from '../../testing/play.ts';
import { Open } from '../check/Open.tsx';
import { verdict } from '../check/verdict.ts';
import { say } from '../messages/index.ts';
import { Screen } from '../play/Screen.tsx';
import { itemAt } from './programme.ts';

const NAMES = ['Ann', 'Bo', 'Cy', 'Di'];
const audience = (state) => game.view(state, 'audience');
/** Scissors have 1 point from the first card, and Pencils 2. */
const SECOND_BUILD = played(
  building(),
  moves(2, 'A:A1'),
  moves(3, 'A:A1 B:C1'),
  bell,
  bell,
  deal(CLASSIC_DECK[1]),
  bell,
);

function drawn(view, { hasAids = true, ...props } = {}) {
  const table = { view, names: NAMES, ready: [], waitingFor: [], bots: [], pending: [], loan: null, ...props };
  return renderToStaticMarkup(
    <HasAids value={hasAids}>
      <Screen {...table} />
    </HasAids>,
  );
}

test('the stage has the leaders first, says who is ready, and cuts the tape to the time left', () => {
  const stage = drawn(audience(SECOND_BUILD), { ready: [0], clock: { deadline: 50_000, now: () => 5000 } });
  expect(stage.match(/Pencils|Scissors|Ready/g).join(' ')).toMatch(/^Pencils Pencils Scissors Scissors Ready/);
  expect(stage).toContain('--left:0.5');
});

describe('the sideshow', () => {
  test('takes turns between questions and earlier grids, the best first', () => {
    const items = range(5).map((turn) => itemAt(turn, audience(SECOND_BUILD), true));
    expect(items.map((item) => item.team ?? 'question')).toEqual([1, 'question', 0, 'question', 1]);
  });

  test.each(['standard', 'strict'])('answers as the %s referee does, and names no piece', (kind) => {
    const view = audience(building(4, { talk: 'typed', referee: kind }));
    for (const { phrase, offence = null } of range(20).map((turn) => itemAt(turn, view, true))) {
      const call = referee(say(`quiz.phrase.${phrase}`), { ...CLASSIC_SETTING, strict: kind === 'strict' });
      expect({ phrase, offence: call.offence, named: call.last }).toEqual({ phrase, offence, named: null });
    }
  });
});

describe('with no memory aids', () => {
  const withAndWithout = (view, words) => [true, false].map((hasAids) => drawn(view, { hasAids }).includes(words));

  test('the stage brings back no earlier card', () => {
    expect(withAndWithout(audience(SECOND_BUILD), 'Back in round 1')).toEqual([true, false]);
  });

  test('nothing tells a director which pieces match', () => {
    const oneWrong = played(building(4, { talk: 'typed' }), moves(2, 'A:A1 B:C1 C:B2 D:D3 E:A4 F:D4'));
    expect(withAndWithout(game.view(oneWrong, 0), '(right)')).toEqual([true, false]);
    expect(withAndWithout(game.view(oneWrong, 0), 'Say “Done”')).toEqual([false, true]);
  });
});

test.each([
  [[4], '4 out of 6 together'],
  [[2, 5], 'Pencils take the round'],
  [[5, 2, 5], 'Scissors and Rulers share the round'],
  [[6, 6, 6, 6, 1], '4 teams share the round'],
  [[3, 3], 'Nothing between the teams this round'],
])('a check with the points %j is announced', (scored, words) => {
  expect(inWords(verdict({ card: CLASSIC_DECK[0], markings: scored.map((points) => ({ points })) }))).toBe(words);
});

describe('in a class', () => {
  const state = building(4, { typists: [3], names: { A: 'cat' }, phrases: ['next to'] });

  test('only a typist’s team types, and only the others can call a slip', () => {
    const has = (words) => range(4).filter((seat) => drawn(game.view(state, seat)).includes(words));
    expect([has('Message to your team'), has('Reset that clue')]).toEqual([
      [1, 3],
      [0, 2],
    ]);
  });

  test('the stage has the word bank', () => {
    expect(drawn(audience(state))).toMatch(/Word bank.*>cat<.*>next to</);
    expect(drawn(audience(building()))).not.toContain('Word bank');
  });
});

test('a replay with all revealed names a pack’s pieces, with their pictures or without', () => {
  const options = { columns: 3, rows: 3, pieces: 3, names: { A: 'cat' } };
  const state = building(4, options, { name: 'Nap', cells: { A: 'B2', B: 'A1', C: 'C3' } });
  const [bare, pictured] = [{}, { A: 'data:cat' }].map((art) =>
    renderToStaticMarkup(
      <PackArt value={art}>
        <Open views={range(4).map((seat) => game.view(state, seat))} names={NAMES} />
      </PackArt>,
    ),
  );
  for (const page of [bare, pictured]) expect(page).toContain('The card. A (cat): centre square. B: top-left corner.');
  expect([bare, pictured].map((page) => [page.includes('>cat<'), page.includes('href="data:cat"')])).toEqual([
    [true, false],
    [false, true],
  ]);
});
