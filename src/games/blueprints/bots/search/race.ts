import { at } from '#base';

export interface Trial<Candidate> {
  /** Makes a new guess at all that is hidden or still to come. */
  guess(): void;
  /** How well a candidate does if the latest guess is right. */
  play(candidate: Candidate): number;
}

/** Sequential halving: candidates meet the same guesses, and the worse half is dropped until one is left. */
export function race<Candidate>(
  candidates: readonly Candidate[],
  playouts: number,
  trial: Trial<Candidate>,
  headStarts: readonly number[] = [],
): Candidate {
  let runners = candidates.map((candidate, index) => ({ candidate, total: headStarts[index] ?? 0 }));
  let rest = playouts;
  while (runners.length > 1) {
    const heatsLeft = Math.ceil(Math.log2(runners.length));
    const guesses = Math.max(1, Math.floor(rest / heatsLeft / runners.length));
    for (let guess = 0; guess < guesses; guess++) {
      trial.guess();
      for (const runner of runners) runner.total += trial.play(runner.candidate);
    }
    rest -= guesses * runners.length;
    runners = runners.sort((a, b) => b.total - a.total).slice(0, Math.ceil(runners.length / 2));
  }
  return at(runners, 0).candidate;
}
