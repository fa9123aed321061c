import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const OUT = join(import.meta.dirname, 'dist/app');
const build = randomUUID();

/** Names the build for the server, and compresses the scripts and styles once, so that it never has to. */
const finish: Plugin = {
  name: 'finish',
  apply: 'build',
  writeBundle() {
    writeFileSync(join(OUT, 'build.txt'), build);
    for (const file of readdirSync(join(OUT, 'assets')).filter((name) => /\.(js|css)$/.test(name))) {
      const path = join(OUT, 'assets', file);
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path), { level: 9 }));
    }
  },
};

export default defineConfig(({ command }) => ({
  root: 'src/entry',
  base: './',
  define: { 'import.meta.env.BUILD': JSON.stringify(command === 'build' ? build : '') },
  build: {
    outDir: OUT,
    emptyOutDir: true,
    target: ['safari16.4', 'chrome108', 'firefox115'],
    reportCompressedSize: false,
  },
  worker: { format: 'es' },
  plugins: [
    react(),
    finish,
    VitePWA({
      injectRegister: false,
      workbox: { globPatterns: ['**/*.{html,js,css,woff2,svg}'], navigateFallback: null, inlineWorkboxRuntime: true },
      manifest: {
        name: 'Paravent',
        short_name: 'Paravent',
        theme_color: '#f6efe2',
        background_color: '#f6efe2',
        icons: [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' })),
      },
    }),
  ],
}));
