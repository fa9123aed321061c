/** A public link, by way of a Cloudflare quick tunnel. */
export { type ShareNews, Tunnel, type TunnelSettings } from './tunnel.ts';
