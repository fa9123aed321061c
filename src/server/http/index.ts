/** Routes, guards and pages. */
export { isLocalClient, urlsOf } from './addresses.ts';
export { addressOf } from './allowance.ts';
export { serveApi } from './api.ts';
export { createHttp, type HttpSettings } from './fastify.ts';
export { createGuards, type GuardSettings, type Guards } from './guards.ts';
export { type Edition, serveDocs } from './openapi.ts';
export { addSecurityHeaders, buildIn, serveApp } from './pages.ts';
export { isTunnelled, listenForTunnel, type TunnelListener } from './tunnel-listener.ts';
export { serveVitals } from './vitals.ts';
