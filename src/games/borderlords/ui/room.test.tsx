import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { inWords } from '#base';
import { HasAids, IsStaged } from '#ui';
import { optionsSchema } from '../rules/options.ts';
import { awaited } from '../rules/rules.ts';
import { view } from '../rules/view.ts';
import { following, place, setUp, supplies, tribute } from '../testing/notation.ts';
import { room } from './room.tsx';

const names = ['Ada', 'Ben', 'Cy'];

const finished = (screen) => renderToStaticMarkup(<IsStaged value={false}>{screen}</IsStaged>);
const wordsOf = (markup) => markup.replace(/(<[^>]*>)+/g, ' ').trim();

function drawn(screen, state, hasAids = true) {
  const Screen = room[screen];
  const props = { names, phase: 'now', waitingFor: awaited(state), ready: [], pending: [], draft: null };
  return finished(
    <HasAids value={hasAids}>
      <Screen {...props} view={view(state, screen === 'Play' ? 2 : 'audience')} />
    </HasAids>,
  );
}

/** Ada gathers the wheat and Ben the gold, and Cy nothing. Whatever the piles, the mat is then the same. */
const gathered = (state, wheat, gold) =>
  following(state, ...supplies(`${wheat} wheat, ${gold} gold`), place(0, '1 wheat'), place(1, '1 gold'), place(2, ''));
const paid = (state, wheat, gold) =>
  following(state, tribute(0, `elk: ${wheat} wheat`), tribute(1, `wolf: ${gold} gold`), tribute(2, ''));
const played = (state, wheat, gold) => paid(gathered(state, wheat, gold), wheat, gold);

const MOMENTS = {
  'the first tribute': (wheat, gold) => gathered(setUp(3), wheat, gold),
  'the second placing': (wheat, gold) => following(played(setUp(3), wheat, gold), ...supplies('')),
  'the second tribute': (wheat, gold) => gathered(played(setUp(3), wheat, gold), 5, 6),
};

describe.each(['Play', 'Stage', 'Tile'])('%s', (screen) => {
  test.each(Object.keys(MOMENTS))('in %s, tells what rivals gathered only with memory aids', (moment) => {
    const [one, other] = [MOMENTS[moment](9, 4), MOMENTS[moment](3, 12)];
    expect(drawn(screen, one, true)).not.toBe(drawn(screen, other, true));
    expect(drawn(screen, one, false)).toBe(drawn(screen, other, false));
  });

  test.each([true, false])('says who has locked in, and not what they gave (memory aids: %s)', (hasAids) => {
    const [one, other] = ['elk: 9 wheat', 'bear: 4 wheat; fox: 5 wheat'].map((gifts) =>
      drawn(screen, following(gathered(setUp(3), 9, 4), tribute(0, gifts)), hasAids),
    );
    expect(one).toBe(other);
    expect(one.match(/(?<=aria-label=")(Locked in|Deciding)/g)).toEqual(['Locked in', 'Deciding', 'Deciding']);
  });
});

test('a reveal shows its own round’s hauls and no other’s, with memory aids or without', () => {
  const reveal = drawn('Reveal', MOMENTS['the second tribute'](9, 4), false);
  expect(wordsOf(reveal)).toMatch(/Ada\s+5 Ben\s+6 Cy\s+0$/);
  expect(drawn('Reveal', MOMENTS['the second tribute'](3, 12), true)).toBe(reveal);
});

test('the stage says what each tribe wants and pays, and how much of it is in play', () => {
  const stage = wordsOf(drawn('Stage', gathered(setUp(3, { favouredValue: 3, rewards: 'ranked' }), 9, 4)));
  expect(stage).toContain('Elk favours wheat Wheat ×3 +3 +2 9 in play');
  expect(stage).toContain('Fox favours wine Wine ×3 +3 +2 0 in play');
});

test('a tile shows the piles, then the totals, and at the end the points', () => {
  expect(drawn('Tile', following(setUp(3), ...supplies('11 wine')))).toContain('aria-label="11 wine"');
  expect(wordsOf(drawn('Tile', MOMENTS['the second tribute'](9, 4)))).toMatch(/Ada 14 cubes Ben 10 cubes Cy 0 cubes$/);
  const end = played(setUp(3, { rounds: 1 }), 9, 4);
  expect(wordsOf(drawn('Tile', end, false))).toMatch(/Ada 1 point Ben 1 point Cy 0 points$/);
});

test('a tile of a match that was ended early marks nobody as locked in', () => {
  const tile = <room.Tile view={view(gathered(setUp(3), 9, 4), 'audience')} names={names} waitingFor={[]} ready={[]} />;
  expect(finished(tile)).not.toMatch(/Locked in|Deciding/);
});

test.each([
  [{}, 2, ['your 5 meeples', '7 ÷ 2 = 3 each', 'worth 2, any other 1. 2 1', '3 rounds', '1 point to', '+1 11 7']],
  [{ rewards: 'ranked', favouredValue: 3 }, 4, ['any other 1. 3 1', '3, 2 and 1 points', '+3 15 +2 9 +1 5 2']],
  [
    { meeples: 1, rounds: 1, supply: 5, favouredValue: 1 },
    3,
    ['your meeple to', '5 ÷ 2', 'each is worth 1', '1 round,'],
  ],
  [{ rewards: [9, 5, 2, 1] }, 2, ['9 and 5 points']],
])('the how-to-play for %j and %i players', (chosen, players, phrases) => {
  const slides = room.howTo({ options: optionsSchema.parse(chosen), players });
  const told = slides.map(({ text, picture }) => `${inWords(text)} ${wordsOf(finished(picture))}`).join('\n');
  for (const phrase of phrases) expect(told).toContain(phrase);
});
