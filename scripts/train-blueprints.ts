/**
 * Learns the weights of the Blueprints instinct by self-play, and writes them to `bots/search/weights.ts`:
 *
 *   npx tsx scripts/train-blueprints.ts
 *
 * At each decision two likely moves are played out on the same dice. After each generation of rounds, least squares
 * fits the weights so that the difference in two moves' worth predicts the difference in how the round ended, and the
 * next generation plays by them. It is seeded, so the same deck and tables give the same file.
 */
import { writeFileSync } from 'node:fs';
import { at, range, replaced } from '../src/base/lists.ts';
import { pick, pickWeighted, type Random, seeded } from '../src/base/random.ts';
import type { PackedMove } from '../src/games/blueprints/bots/search/bits.ts';
import { Instinct, WEIGHT_COUNT } from '../src/games/blueprints/bots/search/instinct.ts';
import { WEIGHT_STEP } from '../src/games/blueprints/bots/search/learnt.ts';
import { PackedRound } from '../src/games/blueprints/bots/search/packed-round.ts';
import { PackedSite } from '../src/games/blueprints/bots/search/packed-site.ts';
import { QuickRandom } from '../src/games/blueprints/bots/search/quick-random.ts';
import { softened } from '../src/games/blueprints/bots/search/softmax.ts';
import { marginOf } from '../src/games/blueprints/bots/search/standing.ts';
import { DECK } from '../src/games/blueprints/rules/deck.ts';
import { type Options, USUAL_OPTIONS } from '../src/games/blueprints/rules/options.ts';

const GENERATIONS = 21;
/** Each generation is this much larger than the last, and what the earlier ones saw fades by `MEMORY`. */
const GROWTH = 1.15;
const FIRST_ROUNDS = 600;
const MEMORY = 0.8;
const ROUNDS_IN_A_BATCH = 20;
/** In victory points. Moves are tried widely at first, and in the end only those that come close to the best. */
const TEMPERATURE = { first: 0.5, last: 0.2 };
/** The share of batches played under other options, which teaches what is owed to prizes and what to points. */
const VARIED_SHARE = 0.1;
/** Holds a weight near zero until about this many pairs of moves have differed in it. */
const RIDGE = 60;
const SWEEPS = 40;

const CARDS = DECK.map(PackedSite.dealt);

/** Finds the weights in which two moves differ, and by how much. */
class Contrast extends Instinct {
  private readonly amounts = new Map<number, number>();
  private sign = 0;

  between(round: PackedRound, move: PackedMove, other: PackedMove): [index: number, amount: number][] {
    this.amounts.clear();
    this.sign = 1;
    this.worths(round, [move]);
    this.sign = -1;
    this.worths(round, [other]);
    return [...this.amounts].filter(([, amount]) => amount !== 0);
  }

  protected override weigh(index: number, amount: number): number {
    this.amounts.set(index, (this.amounts.get(index) ?? 0) + this.sign * amount);
    return 0;
  }
}

/** Ridge regression, kept as its normal equations. */
class Regression {
  readonly weights = new Float32Array(WEIGHT_COUNT);
  private readonly products = range(WEIGHT_COUNT).map(() => new Float32Array(WEIGHT_COUNT));
  private readonly targets = new Float64Array(WEIGHT_COUNT);

  add(amounts: readonly [number, number][], outcome: number): void {
    for (const [index, amount] of amounts) {
      const row = at(this.products, index);
      for (const other of amounts) row[other[0]] = (row[other[0]] ?? 0) + amount * other[1];
      this.targets[index] = (this.targets[index] ?? 0) + amount * outcome;
    }
  }

  /** Gauss-Seidel, from the last fit. Then what has been seen so far fades. */
  fit(): void {
    const { weights, targets, products } = this;
    const seen = range(WEIGHT_COUNT).filter((index) => at(at(products, index), index) > 0);
    for (const _ of range(SWEEPS)) {
      for (const index of seen) {
        const row = at(products, index);
        let error = at(targets, index) - RIDGE * at(weights, index);
        for (const other of seen) error -= (row[other] ?? 0) * (weights[other] ?? 0);
        weights[index] = at(weights, index) + error / (at(row, index) + RIDGE);
      }
    }
    for (const index of seen) {
      const row = at(products, index);
      for (const other of seen) row[other] = (row[other] ?? 0) * MEMORY;
      targets[index] = at(targets, index) * MEMORY;
    }
  }
}

function playBatch(players: number, regression: Regression, temperature: number, random: Random): void {
  const options = random.fraction() < VARIED_SHARE ? variedOptions(random) : USUAL_OPTIONS;
  const instinct = new Instinct(regression.weights, options);
  const contrast = new Contrast(regression.weights, options);
  const round = new PackedRound(players, options);
  const trial = new PackedRound(players, options);

  function outcome(move: PackedMove): number {
    trial.copy(round).play(move);
    return marginOf(trial.finish(instinct.choose), round.mover);
  }

  round.dice.seed(random);
  for (const _ of range(ROUNDS_IN_A_BATCH)) {
    round.open(0);
    for (const seat of range(players)) round.site(seat).copy(pick(CARDS, random));
    while (round.turnsLeft > 0) {
      const moves = round.moves();
      const likelihoods = softened(instinct.worths(round, moves), temperature);
      const move = pickWeighted(moves, likelihoods, random);
      const other = pickWeighted(moves, replaced(likelihoods, moves.indexOf(move), 0), random);
      regression.add(contrast.between(round, move, other), outcome(move) - outcome(other));
      round.play(random.fraction() < 0.5 ? move : instinct.choose(round));
    }
  }
}

function variedOptions(random: Random): Options {
  return { ...USUAL_OPTIONS, prizeValue: random.int(4), bonus: random.int(13) };
}

function train(players: number): Float32Array {
  const random = new QuickRandom().seed(seeded('training', players));
  const regression = new Regression();
  let rounds = 0;
  for (const generation of range(GENERATIONS)) {
    const temperature = TEMPERATURE.first * (TEMPERATURE.last / TEMPERATURE.first) ** (generation / (GENERATIONS - 1));
    for (const until = rounds + FIRST_ROUNDS * GROWTH ** generation; rounds < until; rounds += ROUNDS_IN_A_BATCH) {
      playBatch(players, regression, temperature, random);
    }
    regression.fit();
    console.error(`${players} players: generation ${generation + 1} of ${GENERATIONS}, ${rounds} rounds`);
  }
  return regression.weights;
}

const lines = [2, 3, 4].map((players) => {
  const bytes = Int8Array.from(train(players), (weight) =>
    Math.max(-127, Math.min(127, Math.round(weight / WEIGHT_STEP))),
  );
  return `  '${Buffer.from(bytes.buffer).toString('base64')}',\n`;
});
writeFileSync(
  new URL('../src/games/blueprints/bots/search/weights.ts', import.meta.url),
  `/** For two, three and four players, in base 64. Written by \`scripts/train-blueprints.ts\`. */
export const WEIGHTS: readonly string[] = [\n${lines.join('')}];\n`,
);
