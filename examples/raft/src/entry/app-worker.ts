import { serveJobs } from 'paravent/app-worker';

serveJobs(async () => (await import('../game.ts')).raft);
