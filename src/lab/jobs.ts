import type { Game } from '../engine/game.ts';
import { hint, type Question, think } from '../engine/think.ts';

/** The work that is too slow for a server's or a page's own thread. Inputs and outputs are plain data. */
export function createJobs(loadGame: (id: string) => Game | Promise<Game>) {
  return {
    think: async (question: Question) => think(await loadGame(question.game), question),
    hint: async (question: Question) => hint(await loadGame(question.game), question),
  };
}

export type Jobs = ReturnType<typeof createJobs>;

/** Runs a job somewhere else: in a thread on Node, in a Web Worker in the browser. Refusals cross back as refusals. */
export type RunJob = <Name extends keyof Jobs>(name: Name, input: Parameters<Jobs[Name]>[0]) => ReturnType<Jobs[Name]>;
