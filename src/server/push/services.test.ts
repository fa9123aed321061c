/** These only read addresses. Nothing here opens a connection. */
import { expect, test } from 'vitest';
import { PushServices } from './services.ts';

test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://FCM.googleapis.com:443/wp/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc',
])("%s is a browser maker's", (endpoint) => expect(new PushServices().has(endpoint)).toBe(true));

test.each([
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.example.org/abc',
  'https://fcm.googleapis.com@example.org/abc',
  'https://name:word@fcm.googleapis.com/abc',
  'https://example.org/fcm.googleapis.com',
  'https://example.org\\@fcm.googleapis.com/',
  'https://example.org#.push.apple.com',
  'https://storage.googleapis.com/abc',
  'https://notpush.apple.com/abc',
  'https://localhost/abc',
  'https://127.0.0.1/abc',
  'file:///abc',
  'fcm.googleapis.com',
])('%s is not', (endpoint) => expect(new PushServices().has(endpoint)).toBe(false));

test('a host adds services, in any usual spelling', () => {
  const services = new PushServices(' Push.Example.org, https://*.example.net:8443/ ;http://127.0.0.1:9000,');
  const added = ['https://push.example.org/a', 'https://eu.example.net:8443/a', 'http://127.0.0.1:9000/a'];
  const near = ['http://push.example.org/a', 'https://eu.example.net/a', 'http://127.0.0.1:9001/a'];
  expect([...added, ...near].filter((endpoint) => services.has(endpoint))).toEqual(added);
});

test.each(['*', 'http://push.example.org', 'https://example.org/push', 'a.*.org'])(
  '%s is refused as a service',
  (typed) => {
    expect(() => new PushServices(typed)).toThrow(`--push-hosts: "${typed}" is not a host`);
  },
);
