import { workOffline } from '../web/device/updates.ts';
import { mountApp } from '../web/mount.tsx';
import { boxes } from './boxes.ts';

mountApp(document.getElementById('app') ?? document.body, {
  boxes,
  loadKits: async () => (await import('./kits.ts')).kits,
  build: import.meta.env.BUILD,
  startWorker: () => new Worker(new URL('./app-worker.ts', import.meta.url), { type: 'module' }),
});
if (import.meta.env.PROD) workOffline();
