import '../web/no-eval.ts';
import { findGame } from '#engine';
import { serveJobs } from './serve-jobs.ts';

const games = [
  { id: 'blueprints', load: async () => (await import('../games/blueprints/game.ts')).blueprints },
  { id: 'borderlords', load: async () => (await import('../games/borderlords/game.ts')).borderlords },
  {
    id: 'borrowed-blueprint',
    load: async () => (await import('../games/borrowed-blueprint/game.ts')).borrowedBlueprint,
  },
];

serveJobs((id) => findGame(games, id).load());
