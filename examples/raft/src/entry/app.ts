import { mountApp } from 'paravent/app';
import { box } from '../box.tsx';

mountApp(document.getElementById('app') ?? document.body, {
  boxes: [box],
  build: import.meta.env.BUILD,
  startWorker: () => new Worker(new URL('./app-worker.ts', import.meta.url), { type: 'module' }),
});
