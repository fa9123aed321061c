/** A push service on this machine, and the browsers behind it. It checks and decrypts as RFC 8292 and RFC 8291 lay down. */
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

function decrypt(body, { ecdh, auth }) {
  const salt = body.subarray(0, 16);
  const sender = body.subarray(21, 21 + body[20]);
  const sealed = body.subarray(21 + body[20]);
  const derive = (secret, seed, info, length) => Buffer.from(hkdfSync('sha256', secret, seed, info, length));
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), sender]);
  const secret = derive(ecdh.computeSecret(sender), auth, info, 32);
  const cipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
}

/** The key that signed a request, and what it claimed. The key is `null` if the signature is false. */
function signerOf(authorization) {
  const [, signed, signature, key] = authorization.match(/^vapid t=(.+)\.([^.]+), k=(.+)$/);
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const isTrue = verify(
    'sha256',
    Buffer.from(signed),
    { key: publicKey, dsaEncoding: 'ieee-p1363' },
    Buffer.from(signature, 'base64url'),
  );
  return { key: isTrue ? key : null, claims: JSON.parse(Buffer.from(signed.split('.')[1], 'base64url').toString()) };
}

export async function startPushService() {
  const browsers = new Map();
  /** Of every request, to any address. */
  const paths = [];
  const server = createServer(async (request, response) => {
    const { url, headers } = request;
    paths.push(url);
    const browser = browsers.get(url);
    if (!browser) return response.writeHead(404).end();
    const notice = decrypt(await buffer(request), browser);
    const answer = browser.answers.shift() ?? [201];
    browser.requests.push({ notice, headers, ...signerOf(headers.authorization) });
    if (answer !== 'silence') response.writeHead(...answer).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    origin,
    paths,
    /** `answers` are for its first requests: each a status and headers, or `silence`. */
    newBrowser(...answers) {
      const path = `/send/${browsers.size}`;
      const [ecdh, auth, requests] = [createECDH('prime256v1'), randomBytes(16), []];
      const keys = { p256dh: ecdh.generateKeys('base64url'), auth: auth.toString('base64url') };
      browsers.set(path, { ecdh, auth, answers, requests });
      return {
        subscription: { endpoint: origin + path, keys },
        requests,
        titles: () => requests.map(({ notice }) => notice.title),
      };
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
