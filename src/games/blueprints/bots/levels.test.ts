import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { firstHighest, range } from '../../../base/lists.ts';
import { seeded } from '../../../base/random.ts';
import { isSame } from '../../../base/same.ts';
import { findBot } from '../../../engine/bot.ts';
import { playOut } from '../../../engine/playout.ts';
import { blueprints } from '../game.ts';
import { revealRound } from '../rules/awards.ts';
import { USUAL_OPTIONS } from '../rules/options.ts';
import { moverOf, stepOf } from '../rules/rules.ts';
import { view } from '../rules/view.ts';
import { anyLineup, build, choices, die, discard, position, randomGame, site } from '../testing/positions.ts';
import { easy } from './easy.ts';
import { greedy } from './greedy.ts';
import { levels } from './levels.ts';
import { follow } from './sampler.ts';
import { packRound, unpackMove } from './search/packing.ts';

const playOf = (level) => findBot(blueprints, level).play;

describe.each(levels)('$level', ({ play }) => {
  test('plays legal moves to the end under any options', () => {
    const property = fc.property(anyLineup, ({ players, options, seed }) => {
      const { state } = playOut(blueprints, {
        options,
        seed,
        bots: Array(players).fill(play),
        budget: { effort: 0.002 },
      });
      expect(stepOf(state)).toBe('over');
    });
    fc.assert(property, { seed: 2, numRuns: 4 });
  });

  test.each([
    ['G6', [1, 2, 3, 4, 5, 20]],
    ['G4', [1, 2, 3, 20, 5, 6]],
  ])('takes the %s when glass scores %j', (taken, glassPoints) => {
    const sites = ['220/110 R1R1 S1 . / W3 W5 .', '222/000 S5S5 R6R6 R2R3 / . . .'];
    const state = position({ sites, pool: 'G4 G6', starter: 1, options: { rounds: 1, glassPoints } });
    expect(play(view(state, 0), { effort: 0.05 }, seeded(1))).toMatchObject(die(taken));
  });

  test('makes the same move whatever is behind the other screen', () => {
    const mine = '210/120 W2 . . / S3 R3 .';
    const [tower, flat] = ['310/200 S1W2G2 . . / . . .', '222/000 S1 W2 G2 / . . .'].map((theirs) => {
      const state = position({ sites: [mine, theirs], pool: 'G2 G6 W1 W3 W5 S4 R2 R6' });
      return range(5).map((seed) => play(view(state, 0), { effort: 0.05 }, seeded(seed)));
    });
    expect(tower).toEqual(flat);
  });
});

describe('hard', () => {
  const decide = (state) => playOf('hard')(view(state, 0), { effort: 0.5 }, seeded(1));

  test('discards the one die that would win its opponent a prize', () => {
    const sites = ['222/000 G6G6 G5G6 S2S3 / . . .', '222/000 W4S4 R4 W1R2 / . . .'];
    const state = position({ sites, pool: 'G1 G3 W5 W4 S6 R1 R6', turn: 10, owesDiscard: true });
    expect(decide(state)).toEqual(discard('W4'));
  });

  // Its opponent has finished. The wood 1 is a sure prize and a sure loss of silver, which leaves the round level.
  // The glass 6 wins silver or loses it, as the hidden building turns out.
  test.each([
    ['ahead', 'plays safe', 0, 'W1'],
    ['behind', 'gambles', 1, 'G6'],
  ])('when %s at the last move, %s', (_, __, leader, taken) => {
    const earlier = range(2).map((seat) => site(seat === leader ? '222/000 G6 . . / . . .' : '222/000'));
    const state = position({
      sites: ['220/110 R1R1 S1 . / R3 G4 .', '222/000 G5G5 G6G6 R2R3 / . . .'],
      pool: 'G6 W1',
      starter: 1,
      options: { rounds: 2 },
      reveals: [revealRound(earlier, ['glass', 'wood'], 0, USUAL_OPTIONS)],
    });
    expect(decide(state)).toMatchObject(die(taken));
  });
});

describe('a pet plan', () => {
  // The recycled 1 is a fourth of its kind, the stone 2 a fourth floor, and the glass 6 fits the card and scores most.
  const state = position({ sites: ['310/200 R1R2R2 . . / . . .', '222/000 G5 W6 S1 / . . .'], pool: 'R1 S2 G6' });
  const taken = (level) => {
    const moves = range(40).map((seed) => playOf(level)(view(state, 0), { effort: 1 }, seeded(seed)));
    return firstHighest(moves, (move) => moves.filter((other) => isSame(other, move)).length);
  };

  test('of eager is to collect', () => expect(taken('eager')).toMatchObject(die('R1')));
  test('of steady is a tower', () => expect(taken('steady')).toEqual(build('S2', 0)));
});

test('medium discards what its opponent is collecting, and shrewd has not noticed', () => {
  const discards = (level, theirs) => {
    const sites = ['222/000 G6G6 G5G6 S2S3 / . . .', `111/111 ${theirs}`];
    const state = position({ sites, pool: 'G1 G3 W5 W4 S6 R1 R6', turn: 10, owesDiscard: true });
    return range(20).map((seed) => playOf(level)(view(state, 0), { effort: 1 }, seeded(seed)));
  };
  const [fours, twos] = ['W4 S4 R4 / W1 R2 .', 'W2 S2 R2 / W1 R3 .'];
  expect(discards('medium', fours).filter(({ value }) => value === 4).length).toBeGreaterThan(15);
  expect(discards('shrewd', fours)).toEqual(discards('shrewd', twos));
});

test.each(['easy', 'shrewd', 'medium', 'hard'])('%s goes for whichever prize is worth more', (level) => {
  const taken = (values) => {
    const sites = ['221/100 R1R1 R1R2 S3 / . . .', '222/000 G5G5 G6G6 S2S3 / . . .'];
    const state = position({ sites, pool: 'R4 W1', starter: 1, options: { rounds: 1, ...values } });
    return playOf(level)(view(state, 0), { effort: 0.05 }, seeded(1));
  };
  expect(taken({ materialsValue: 9, integrityValue: 0 })).toMatchObject(die('R4'));
  expect(taken({ materialsValue: 0, integrityValue: 9 })).toMatchObject(die('W1'));
});

test('easy follows its card, but takes a prize that is one die away', () => {
  const moves = (mine, pool) => choices(position({ sites: [mine, '222/000'], pool, turn: 0 }), easy);
  expect(moves('330/000 S1S1S2 . . / . . .', 'R3')).toEqual(new Set([build('R3', 1)]));
  expect(moves('330/000 R2W2S2 . . / . . .', 'G2 G4')).toEqual(new Set([build('G2', 1)]));
});

test("the sampler's opponents make only moves that greedy makes", () => {
  const states = range(3).flatMap((seed) => randomGame({ players: 3, options: USUAL_OPTIONS, seed }));
  for (const state of states.filter((candidate) => stepOf(candidate) === 'build')) {
    const round = packRound(view(state, moverOf(state)));
    expect(choices(state, greedy)).toContainEqual(unpackMove(round, follow(round, 0)));
  }
});
