import { mountApp } from 'paravent/app';
import { boxes } from 'paravent/boxes';
import { box } from '../box.tsx';

mountApp(document.getElementById('app') ?? document.body, {
  boxes: [box, ...boxes],
  loadKits: async () => (await import('paravent/games')).kits,
  loadPlaylists: async () => (await import('paravent/games')).playlists,
  build: import.meta.env.BUILD,
  startWorker: () => new Worker(new URL('./app-worker.ts', import.meta.url), { type: 'module' }),
});
