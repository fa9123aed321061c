import type { Game } from '../../engine/game.ts';
import { hint, think } from '../../jobs/bots.ts';
import { judge } from './review.ts';
import { playTrialBlock } from './run-experiment.ts';
import { playMatchBlock } from './simulation.ts';

/** The work that is too slow for a server's or a page's own thread. Inputs and outputs are plain data. */
export function createJobs(loadGame: (id: string) => Game | Promise<Game>) {
  const job =
    <Input extends { readonly game: string }, Output>(work: (game: Game, input: Input) => Output | Promise<Output>) =>
    async (input: Input): Promise<Output> =>
      work(await loadGame(input.game), input);
  return {
    think: job(think),
    hint: job(hint),
    judge: job(judge),
    match: job(playMatchBlock),
    trial: job(playTrialBlock),
  };
}

export type Jobs = ReturnType<typeof createJobs>;

/** Runs a job somewhere else: in a thread on Node, in a Web Worker in the browser. Refusals cross back as refusals. */
export type RunJob = <Name extends keyof Jobs>(name: Name, input: Parameters<Jobs[Name]>[0]) => ReturnType<Jobs[Name]>;
