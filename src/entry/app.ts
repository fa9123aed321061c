import loadWords from 'virtual:translations';
import { seeded } from '#base';
import { mountApp, workOffline } from '#web';
import { boxes } from './boxes.ts';

/** Browser tests define it ahead of the app, to play known games. Nothing that a player can type or open does. */
declare const TEST_SEED: unknown;

// An older browser, such as a TV's, would run the app and draw it wrongly. It keeps the page's advice instead.
if (CSS.supports('color', 'color-mix(in srgb, red, blue)')) {
  mountApp(document.getElementById('app') ?? document.body, {
    boxes,
    loadKits: async () => (await import('./kits.ts')).kits,
    loadPlaylists: async () => (await import('./playlists.ts')).playlists,
    loadWords,
    build: import.meta.env.BUILD,
    startWorker: () => new Worker(new URL('./app-worker.ts', import.meta.url), { type: 'module' }),
    chance: typeof TEST_SEED === 'string' ? seeded.bind(null, TEST_SEED) : undefined,
  });
  if (import.meta.env.PROD) workOffline();
}
