/**
 * How much the dice and cards of one game helped a seat. Each run of chance events is set beside others that might have
 * come in its place, by playing on from both. Whoever plays, and however rough the playouts, this averages zero, so taking
 * it from a game's result leaves the same mean with less noise. It is the chance term of AIVAT (Burch and others, 2018).
 */
import { at, range, sum } from '../src/base/lists.ts';
import type { Random } from '../src/base/random.ts';
import type { Seat } from '../src/engine/game.ts';
import { FULL_SIGHT } from '../src/games/blueprints/bots/calculate.ts';
import { Ending, SOLVED_TURNS } from '../src/games/blueprints/bots/search/ending.ts';
import { winningInstinct } from '../src/games/blueprints/bots/search/learnt.ts';
import { packState } from '../src/games/blueprints/bots/search/packing.ts';
import { Stakes } from '../src/games/blueprints/bots/search/stakes.ts';
import { blueprints } from '../src/games/blueprints/game.ts';
import { roll } from '../src/games/blueprints/rules/chance.ts';
import { apply, type State } from '../src/games/blueprints/rules/rules.ts';
import { view } from '../src/games/blueprints/rules/view.ts';

const PLAYOUTS = 120;
/** Playouts overstate what a die is worth. Any share leaves the mean alone, and this one took out most noise. */
const SHARE = 0.6;

const isChance = (state: State) => blueprints.next(state).kind === 'chance';

/** In chances of winning. `states` are those before each event of the game, and the last. */
export function luckOf(states: readonly State[], seat: Seat, random: Random): number {
  const runs = states.flatMap((state, index) =>
    isChance(state) && (index === 0 || !isChance(at(states, index - 1))) ? [states.slice(index)] : [],
  );
  return sum(
    runs.map((run) =>
      luckBetween(
        at(run, 0),
        at(
          run.filter((state) => !isChance(state)),
          0,
        ),
        seat,
        random,
      ),
    ),
  );
}

function luckBetween(before: State, after: State, seat: Seat, random: Random): number {
  const { players, options } = before;
  const { choose } = winningInstinct(players, options);
  const ending = new Ending(new Stakes(view(after, seat), FULL_SIGHT.futures), players, seat);

  function playOn(state: State, dice: number): number {
    const round = packState(state);
    round.dice.state = dice;
    round.playOn(choose, SOLVED_TURNS);
    return ending.solve(round);
  }

  const gains = range(PLAYOUTS).map(() => {
    let instead = before;
    while (isChance(instead)) instead = apply(instead, roll(instead, random));
    const dice = random.int(2 ** 30);
    return playOn(after, dice) - playOn(instead, dice);
  });
  return (SHARE * sum(gains)) / PLAYOUTS;
}
