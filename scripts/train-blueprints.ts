/**
 * Learns the weights of the Blueprints instinct by self-play, and writes them to `search/weights.ts`:
 *
 *   npx tsx scripts/train-blueprints.ts
 *
 * At each decision two likely moves are played out on the same dice, and the weights move so that the difference in
 * the moves' worth predicts the difference in how the round ended. It is seeded, so it always writes the same file.
 */
import { writeFileSync } from 'node:fs';
import { at, range, replaced } from '../src/engine/lists.ts';
import { pick, pickWeighted, type Random, seeded } from '../src/engine/random.ts';
import { DECK } from '../src/games/blueprints/deck.ts';
import { type Options, USUAL_OPTIONS } from '../src/games/blueprints/options.ts';
import type { PackedMove } from '../src/games/blueprints/search/bits.ts';
import { Instinct, WEIGHT_COUNT } from '../src/games/blueprints/search/instinct.ts';
import { WEIGHT_STEP } from '../src/games/blueprints/search/learnt.ts';
import { PackedRound } from '../src/games/blueprints/search/packed-round.ts';
import { PackedSite } from '../src/games/blueprints/search/packed-site.ts';
import { QuickRandom } from '../src/games/blueprints/search/quick-random.ts';
import { softened } from '../src/games/blueprints/search/softmax.ts';
import { marginOf } from '../src/games/blueprints/search/standing.ts';

const ROUNDS = 30_000;
const ROUNDS_IN_A_BATCH = 50;
const LEARNING_RATE = 0.02;
/** In victory points. Moves are tried widely at first, and in the end only those that come close to the best. */
const TEMPERATURE = { first: 0.5, last: 0.12 };
/** The share of batches played under other options, which teaches what is owed to prizes and what to points. */
const VARIED_SHARE = 0.1;
const LARGEST_WEIGHT = 127 * WEIGHT_STEP;

const CARDS = DECK.map(PackedSite.dealt);

/** Adds up which way each weight should move. */
class Gradient extends Instinct {
  readonly slopes = new Float64Array(WEIGHT_COUNT);
  private error = 0;

  add(round: PackedRound, move: PackedMove, error: number): void {
    this.error = error;
    this.worth(round, move);
  }

  protected override weigh(index: number, amount: number): number {
    this.slopes[index] = (this.slopes[index] ?? 0) + this.error * amount;
    return 0;
  }
}

function playBatch(players: number, options: Options, weights: Float32Array, temperature: number, random: Random) {
  const instinct = new Instinct(weights, options);
  const gradient = new Gradient(weights, options);
  const round = new PackedRound(players, options);
  const trial = new PackedRound(players, options);

  function surprise(move: PackedMove): number {
    trial.copy(round).play(move);
    return marginOf(trial.finish(instinct.choose), round.mover) - instinct.worth(round, move);
  }

  round.dice.seed(random);
  for (let count = 0; count < ROUNDS_IN_A_BATCH; count++) {
    round.open(0);
    for (const seat of range(players)) round.site(seat).copy(pick(CARDS, random));
    while (round.turnsLeft > 0) {
      const moves = round.moves();
      const worths = moves.map((move) => instinct.worth(round, move));
      const likelihoods = softened(worths, temperature);
      const move = pickWeighted(moves, likelihoods, random);
      const other = pickWeighted(moves, replaced(likelihoods, moves.indexOf(move), 0), random);
      const error = surprise(move) - surprise(other);
      gradient.add(round, move, error);
      gradient.add(round, other, -error);
      round.play(random.fraction() < 0.5 ? move : instinct.choose(round));
    }
  }
  return gradient.slopes;
}

function variedOptions(random: Random): Options {
  return { ...USUAL_OPTIONS, prizeValue: random.int(4), bonus: random.int(13) };
}

/** RMSProp, with a rate that falls to nothing. */
function train(players: number): Float32Array {
  const random = new QuickRandom().seed(seeded('training', players));
  const weights = new Float32Array(WEIGHT_COUNT);
  const squares = new Float64Array(WEIGHT_COUNT).fill(100);
  const batches = ROUNDS / ROUNDS_IN_A_BATCH;
  for (let batch = 0; batch < batches; batch++) {
    const left = 1 - batch / batches;
    const options = random.fraction() < VARIED_SHARE ? variedOptions(random) : USUAL_OPTIONS;
    const temperature = TEMPERATURE.last + (TEMPERATURE.first - TEMPERATURE.last) * left ** 2;
    playBatch(players, options, weights, temperature, random).forEach((slope, index) => {
      squares[index] = 0.99 * at(squares, index) + 0.01 * slope ** 2;
      const step = (LEARNING_RATE * left ** 2 * slope) / Math.sqrt(at(squares, index) + 4);
      weights[index] = Math.max(-LARGEST_WEIGHT, Math.min(LARGEST_WEIGHT, at(weights, index) + step));
    });
  }
  console.error(`${players} players: done after ${Math.round(process.cpuUsage().user / 1e6)} s of CPU`);
  return weights;
}

const lines = [2, 3, 4].map((players) => {
  const bytes = Int8Array.from(train(players), (weight) => Math.round(weight / WEIGHT_STEP));
  return `  '${Buffer.from(bytes.buffer).toString('base64')}',\n`;
});
writeFileSync(
  new URL('../src/games/blueprints/search/weights.ts', import.meta.url),
  `/** For two, three and four players, in base 64. Written by \`scripts/train-blueprints.ts\`. */
export const WEIGHTS: readonly string[] = [\n${lines.join('')}];\n`,
);
