/** Where phones can find this machine. */
import { existsSync } from 'node:fs';
import type { IncomingHttpHeaders } from 'node:http';
import { BlockList, isIP, isIPv6 } from 'node:net';
import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { quote, Refusal } from '#base';
import { message } from '../messages/index.ts';
import { isTunnelled } from './tunnel-listener.ts';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

const CONTAINER = /^(docker|br-|veth|virbr|vmnet|vboxnet|cni|podman|lxc|lxd|bridge)|vethernet|virtualbox|vmware/i;
const VPN = /^(u?tun|tap|wg|ppp|zt|ipsec)|vpn|tailscale|zerotier|wireguard|nordlynx/i;
/** A Mac's Wi-Fi is usually `en0`. */
const WIFI = /^(wl|en0$)|wi-?fi|wireless/i;

function rank(name: string): number {
  if (CONTAINER.test(name)) return 3;
  if (VPN.test(name)) return 2;
  return WIFI.test(name) || existsSync(`/sys/class/net/${name}/wireless`) ? 0 : 1;
}

/** IPv4 addresses, likeliest first: Wi-Fi, wired, VPN, containers. */
function lanAddresses(interfaces: Interfaces): string[] {
  return Object.entries(interfaces)
    .sort(([one], [other]) => rank(one) - rank(other))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address);
}

function networks(...ranges: string[]): (address: string) => boolean {
  const list = new BlockList();
  const family = (address: string) => (isIPv6(address) ? 'ipv6' : 'ipv4');
  for (const [address = '', bits] of ranges.map((range) => range.split('/'))) {
    if (bits) list.addSubnet(address, Number(bits), family(address));
    else list.addAddress(address, family(address));
  }
  return (address) => list.check(address, family(address));
}

const isLoopback = networks('127.0.0.0/8', '::1');
const isPrivate = networks('10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', 'fc00::/7', 'fe80::/10');

interface Client {
  /** As a trusted proxy tells it, if there is one. A client that has hung up has none. */
  readonly ip?: string;
  readonly headers: IncomingHttpHeaders;
  readonly socket: { readonly remoteAddress?: string; readonly localAddress?: string };
}

/** Whoever comes through a proxy may be anywhere, however near the proxy is. */
function isProxied(client: Client): boolean {
  const isProxysHeader = (name: string) => /^(x-forwarded-|forwarded$|x-real-ip$|via$)/.test(name);
  return isTunnelled(client) || Object.keys(client.headers).some(isProxysHeader);
}

export function isLocalClient(client: Client): boolean {
  const { ip = '' } = client;
  return !isProxied(client) && (isLoopback(ip) || isPrivate(ip));
}

/** A proxy that adds no header of its own, or another site's page, still asks for some other name than ours. */
export function isThisMachine(client: Client): boolean {
  const { ip = '', headers, socket } = client;
  const asksByAddress = /^(localhost|[\d.]+|\[.+\])(:\d+)?$/i.test(headers.host ?? '');
  return !isProxied(client) && asksByAddress && (isLoopback(ip) || ip === socket.localAddress);
}

/** A test of whether a client is in some ranges. Nobody is, who comes by the tunnel or by a proxy that is not trusted. */
export function clientsIn(ranges: readonly string[]): (client: Client) => boolean {
  const includes = networks(...ranges);
  const isHidden = (client: Client) => isProxied(client) && client.ip === client.socket.remoteAddress;
  return (client) => includes(client.ip ?? '') && !isTunnelled(client) && !isHidden(client);
}

/** A flag's addresses and ranges, split by commas. */
export function readRanges(flag: string, list: string): string[] {
  const ranges = list.split(',').map((range) => range.trim());
  const stray = ranges.find((range) => !isRange(range));
  if (stray === undefined) return ranges;
  throw new Refusal('malformed', message('flag.notARange', { flag, range: quote(stray) }));
}

function isRange(text: string): boolean {
  const [, address = '', bits = 1] = text.match(/^([^/]+)(?:\/([1-9]\d*))?$/) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIPv6(address) ? 128 : 32);
}

/** A listening socket's URLs: the one for this machine, and those for other devices. */
export function urlsOf({ address, port }: { address: string; port: number }, interfaces: Interfaces = ownInterfaces()) {
  const url = (host: string) => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address === '::' || address === '0.0.0.0') {
    return { own: url('localhost'), lan: lanAddresses(interfaces).map(url) };
  }
  const own = url(address === '127.0.0.1' || address === '::1' ? 'localhost' : address);
  return { own, lan: isLoopback(address) ? [] : [own] };
}

/** Some sandboxes refuse to list them, which is no reason not to serve. */
function ownInterfaces(): Interfaces {
  try {
    return networkInterfaces();
  } catch {
    return {};
  }
}
