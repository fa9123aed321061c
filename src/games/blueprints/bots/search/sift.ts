import { at, firstHighest, range, sum } from '#base';
import type { Trial } from './race.ts';

/** A first impression counts as much as this many playouts. */
const TRUST = 45;
/** It knows nothing of the standings, so however bad a candidate looks, it starts at most this many points behind. */
const PREJUDICE = 1;
/** At first, a candidate stays until it trails by this many standard errors. */
const DOUBT = 2.2;
/** A chance of winning that is too small to be worth more thought. */
const TRIFLE = 0.003;
const FEWEST_GUESSES = 12;
/** The first heat takes this share of the playouts, and each later one adds a share to the guesses so far. */
const FIRST_SHARE = 1 / 16;
const GROWTH = 0.3;
/** A few playouts that agree prove little, so two candidates are taken to have differed once already, by this chance. */
const SURPRISE = 0.3;
/** What a point is taken to add to the chance of a game that is as good as decided. */
const LEAST_SLOPE = 0.01;

export interface Impression<Candidate> {
  readonly candidate: Candidate;
  /** In victory points. */
  readonly worth: number;
}

interface Runner<Candidate> extends Impression<Candidate> {
  readonly chances: number[];
}

/**
 * The candidate with the best chance of winning. All meet the same guesses, and each is dropped once it clearly trails,
 * so a plain choice takes few playouts. Less proof is asked for as the playouts run out.
 * `swing` is the lead, in victory points, that is worth odds of e to 1.
 */
export function sift<Candidate>(
  impressions: readonly Impression<Candidate>[],
  playouts: number,
  trial: Trial<Candidate>,
  swing: number,
): Candidate {
  const most = Math.max(...impressions.map(({ worth }) => worth));
  let runners = impressions.map(({ candidate, worth }): Runner<Candidate> => {
    return { candidate, worth: PREJUDICE * Math.tanh((worth - most) / PREJUDICE), chances: [] };
  });
  let rest = playouts;
  for (let guesses = 0; runners.length > 1; ) {
    const wanted = guesses * GROWTH || (playouts * FIRST_SHARE) / runners.length;
    const heat = Math.ceil(Math.min(Math.max(wanted, FEWEST_GUESSES), Math.max(rest, 1) / runners.length));
    for (const _ of range(heat)) {
      trial.guess();
      for (const { candidate, chances } of runners) chances.push(trial.play(candidate));
    }
    guesses += heat;
    rest -= heat * runners.length;
    runners = contenders(runners, DOUBT * Math.sqrt(Math.max(rest, 0) / playouts || 0), swing);
  }
  return at(runners, 0).candidate;
}

/** The leader, those within `doubt` standard errors of it, and those that would lead but for a first impression. */
function contenders<Candidate>(runners: readonly Runner<Candidate>[], doubt: number, swing: number) {
  const guesses = at(runners, 0).chances.length;
  const chance = Math.max(...runners.map(({ chances }) => sum(chances))) / guesses;
  const slope = Math.max((chance * (1 - chance)) / swing, LEAST_SLOPE);
  const merit = ({ chances, worth }: Runner<Candidate>) => (sum(chances) + TRUST * slope * worth) / (guesses + TRUST);
  const leader = firstHighest(runners, merit);
  return runners.filter((runner) => {
    const squares = sum(runner.chances.map((own, guess) => (own - at(leader.chances, guess)) ** 2));
    const error = Math.sqrt((squares + SURPRISE ** 2) / guesses / (guesses + TRUST));
    const isAhead = doubt > 0 && sum(runner.chances) - sum(leader.chances) > TRIFLE * guesses;
    return runner === leader || isAhead || merit(leader) - merit(runner) + TRIFLE < doubt * error;
  });
}
