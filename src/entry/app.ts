import loadWords from 'virtual:translations';
import type { Chance } from '#base';
import { mountApp, workOffline } from '#web';
import { boxes } from './boxes.ts';

/** Browser tests define it ahead of the app, to play known games. Nothing that a player can type or open does. */
declare const TEST_SEED: unknown;

function start(chance?: Chance): void {
  mountApp(document.getElementById('app') ?? document.body, {
    boxes,
    loadKits: async () => (await import('./kits.ts')).kits,
    loadPlaylists: async () => (await import('./playlists.ts')).playlists,
    loadWords,
    build: import.meta.env.BUILD,
    startWorker: () => new Worker(new URL('./app-worker.ts', import.meta.url), { type: 'module' }),
    chance,
  });
}

// An older browser, such as a TV's, would run the app and draw it wrongly. It keeps the page's advice instead.
if (CSS.supports('color', 'color-mix(in srgb, red, blue)')) {
  if (typeof TEST_SEED !== 'string') start();
  else import('../base/random.ts').then(({ seeded }) => start(seeded.bind(null, TEST_SEED)));
  if (import.meta.env.PROD) workOffline();
}
