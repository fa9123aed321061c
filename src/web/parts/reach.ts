/** How other devices can reach the app, as far as this page knows. `own` is the page's own address. */
import type { ServerInfo, Share } from '#table';

const ONLY_THIS_MACHINE = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const ONLY_THIS_NETWORK =
  /^((10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}|\[f[cde].*\]|[\w-]+|.+\.(local|lan|home|internal|home\.arpa))$/;
const BARE_NUMBER = /^([\d.]+|\[.+\])$/;

export interface Reach {
  readonly offered: readonly string[];
  readonly share?: Share;
  /** The latest public link, whether or not it still works. */
  readonly lastLink: string | null;
  /** It has taken the place of another, and whoever was on that one needs it. */
  readonly isNewLink: boolean;
}

export const UNKNOWN_REACH: Reach = { offered: [], lastLink: null, isNewLink: false };

/** `info` is `null` if the server did not answer. To a page that came by the public link, that is the link's failure. */
export function afterAnswer(before: Reach, info: ServerInfo | null, own: string): Reach {
  const { lastLink } = before;
  if (!info) return own === lastLink ? { ...before, offered: [], share: { status: 'down', link: null } } : before;
  const { addresses: offered, share } = info;
  const link = share?.link ?? null;
  if (link !== null && link === before.share?.link) return { ...before, offered };
  return { offered, share, lastLink: link ?? lastLink, isNewLink: link !== null && link !== (lastLink ?? link) };
}

/** Those that are worth showing, likeliest first. Only a server that shares can leave none. */
export function addressesIn({ offered, share, lastLink }: Reach, own: string): string[] {
  const isOwnUseless = own === lastLink || ONLY_THIS_MACHINE.test(new URL(own).hostname);
  const useful = [...(share?.link ? [share.link] : []), ...(isOwnUseless ? [] : [own]), ...offered];
  return useful.length > 0 || share ? [...new Set(useful)] : [own];
}

/** Why a link will not, or may not, work from home, or next week. */
export type Frailty = 'tunnel' | 'machine' | 'network' | 'number';

export function frailtyOf(address: string, { lastLink }: Reach): Frailty | null {
  const { hostname } = new URL(address);
  if (address === lastLink || hostname.endsWith('.trycloudflare.com')) return 'tunnel';
  if (ONLY_THIS_MACHINE.test(hostname)) return 'machine';
  if (ONLY_THIS_NETWORK.test(hostname)) return 'network';
  return BARE_NUMBER.test(hostname) ? 'number' : null;
}

/** The app's address in any link to it, or as an invite shows it. There, only a LAN address has a port. */
export function readAddress(typed: string): string | null {
  const text = typed.trim();
  const scheme = /^[^/]+:\d/.test(text) ? 'http://' : 'https://';
  try {
    const { origin, pathname } = new URL(/^https?:\/\//i.test(text) ? text : scheme + text);
    return /^https?:\/\/([\w-]+(\.[\w-]+)+|\[.+\])(:\d+)?$/.test(origin)
      ? origin + pathname.replace(/\/?$/, '/')
      : null;
  } catch {
    return null;
  }
}
