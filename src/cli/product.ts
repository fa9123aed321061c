import type { Command } from 'commander';
import type { Chance } from '#base';
import type { Game } from '#engine';
import type { Kit } from '#print';

/** All that the command line is told of the games that it serves. */
export interface Product {
  readonly name: string;
  readonly version: string;
  readonly games: readonly Game[];
  /** A module whose default export is `answerJobs(…)` for the same games. */
  readonly worker: URL;
  /** The folder of the built app. */
  readonly app: URL;
  /** The games that can be printed. */
  readonly kits?: readonly Kit[];
  /** Each adds a game's own commands. */
  readonly commands?: readonly ((program: Command) => void)[];
  /** For tests that play known games. Without it, the server's dice come from the platform's secure source. */
  readonly chance?: Chance;
}
