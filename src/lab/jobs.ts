import type { Game } from '../engine/game.ts';
import { hint, think } from '../engine/think.ts';
import { judge } from './review.ts';
import { playMatchBlock } from './simulation.ts';
import { playTrialBlock } from './trial.ts';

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
