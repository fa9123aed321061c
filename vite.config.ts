import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { compiledCatalogues } from './scripts/catalogues.ts';
import { icons } from './scripts/icons.ts';
import { translations } from './scripts/translations.ts';
import { paravent } from './src/entry/exports/vite.ts';

/** The service worker's own code, beside what Workbox writes for it. */
const NOTICES = 'notices.js';

export default defineConfig({
  root: join(import.meta.dirname, 'src/entry'),
  build: { outDir: join(import.meta.dirname, 'dist/app'), emptyOutDir: true },
  worker: { plugins: () => [translations(), compiledCatalogues()] },
  plugins: [
    react(),
    paravent(),
    translations(),
    compiledCatalogues(),
    icons(),
    {
      name: 'notices',
      apply: 'build',
      buildStart() {
        this.emitFile({ type: 'chunk', id: join(import.meta.dirname, 'src/entry/notices.ts'), fileName: NOTICES });
      },
    },
    VitePWA({
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff,woff2,svg}'],
        importScripts: [NOTICES],
        navigateFallback: null,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: 'Paravent',
        short_name: 'Paravent',
        theme_color: '#f6efe2',
        background_color: '#f6efe2',
        icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
      },
    }),
  ],
});
