import { findGame } from 'paravent';
import { serveJobs } from 'paravent/app-worker';

serveJobs(async (id) => findGame((await import('./games.ts')).games, id));
