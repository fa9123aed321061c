import { paravent } from 'paravent/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  root: 'src/entry',
  build: { outDir: '../../dist/app', emptyOutDir: true },
  plugins: [paravent()],
});
