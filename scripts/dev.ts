/** `npm run dev`: the server restarts and the app reloads when their source changes. */
import { spawn } from 'node:child_process';
import { createServer } from 'vite';

const port = process.env.PARAVENT_PORT ?? '3000';

const vite = await createServer({
  server: {
    host: process.env.PARAVENT_HOST,
    proxy: {
      '^(/dev)?/api/': { target: `http://127.0.0.1:${port}`, ws: true, rewrite: (path) => path.replace(/^\/dev/, '') },
    },
  },
});
await vite.listen();
const app = vite.resolvedUrls?.network[0] ?? vite.resolvedUrls?.local[0] ?? '';

const flags = ['--host', '127.0.0.1', '--port', port, '--public-url', app, '--log-level', 'error'];
const server = spawn(
  process.execPath,
  ['--import', 'tsx', '--watch', '--watch-preserve-output', 'src/entry/cli.ts', 'serve', ...flags],
  { stdio: ['ignore', 'ignore', 'inherit'] },
);
server.on('exit', () => vite.close());
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => server.kill(signal));

console.log(`The app:            ${app}\nEvery seat at once: ${app}dev/seats.html`);
