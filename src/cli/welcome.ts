/** What `serve` prints for the host: where the app is, and what becomes of its public link. */
import { renderUnicodeCompact } from 'uqr';
import type { Server, ShareNews } from '#server';
import { printable } from '#terminal';

type Urls = Pick<Server, 'url' | 'addresses'>;

/** With a link on its way, the QR code waits for that. */
export function welcome({ url, addresses }: Urls, isShared: boolean): string {
  const next = isShared ? ['', 'Asking Cloudflare for a public link…'] : toScan(addresses[0]);
  return [url, ...addresses.filter((address) => address !== url), ...next].join('\n');
}

export function shareInWords(news: ShareNews, { url, addresses }: Urls): string {
  if (news.status === 'down') {
    return [
      '',
      `The public link is not working. ${printable(news.reason)}`,
      'Play goes on for those who are not on the link. The server keeps trying, and will say when it works.',
      ...toScan(addresses[0]),
    ].join('\n');
  }
  return [
    '',
    `${news.isNew ? 'New public link' : 'Public link'}: ${news.link}`,
    ...(news.isNew ? ['The old link is gone for good. Send this one to everybody who was on it.'] : []),
    'Anybody who has it can reach this server. Their traffic passes through Cloudflare, which can read it.',
    `Host your table at ${url} to stay in it if the link fails.`,
    ...toScan(news.link),
  ].join('\n');
}

function toScan(address?: string): string[] {
  if (address === undefined) return [];
  return ['', `To join from a phone, scan for ${address}`, renderUnicodeCompact(address, { border: 2 })];
}
