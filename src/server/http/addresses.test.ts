import { expect, test } from 'vitest';
import { isLocalClient, isThisMachine, urlsOf } from './addresses.ts';

const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
const interfaces = {
  lo: at('127.0.0.1', true),
  docker0: at('172.17.0.1'),
  tun0: at('10.8.0.2'),
  eth7: at('192.168.0.9'),
  eth8: at('169.254.3.4'),
  wlan0: at('192.168.1.5'),
};

test('phones are offered Wi-Fi first, and then wired, VPN and container addresses', () => {
  expect(urlsOf({ address: '::', port: 80 }, interfaces)).toEqual({
    own: 'http://localhost:80/',
    lan: ['192.168.1.5', '192.168.0.9', '10.8.0.2', '172.17.0.1'].map((address) => `http://${address}:80/`),
  });
});

test('a server on loopback offers phones nothing', () => {
  expect(urlsOf({ address: '127.0.0.1', port: 80 }, interfaces).lan).toEqual([]);
});

test.each([
  ['::ffff:192.168.1.7', {}, true],
  ['::1', {}, true],
  ['203.0.113.5', {}, false],
  ['127.0.0.1', { 'x-forwarded-for': '203.0.113.5' }, false],
])("whether %s with %j may learn the machine's addresses", (ip, headers, may) => {
  expect(isLocalClient({ ip, headers, socket: {} })).toBe(may);
});

test.each([
  ['::1', true],
  ['192.168.1.5', true],
  ['192.168.1.7', false],
])('whether %s is the machine at 192.168.1.5', (ip, is) => {
  expect(isThisMachine({ ip, headers: { host: '192.168.1.5:3000' }, socket: { localAddress: '192.168.1.5' } })).toBe(
    is,
  );
});
