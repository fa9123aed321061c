import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { pipeline } from 'node:stream';
import { TLSSocket } from 'node:tls';

/** A far-away browser's proxy, on loopback. It leads to the links of the stand-in for cloudflared, and nowhere else. */
export async function startInternet(standIn) {
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', '-'];
  const pem = execFileSync('openssl', ['req', '-x509', ...key, '-subj', '/CN=trycloudflare.test'], { stdio: 'pipe' });

  const proxy = createServer((_, response) => response.destroy()).on('connect', ({ url }, near) => {
    const run = standIn.runs().find(({ link }) => link === new URL(`https://${url}`).href);
    if (!run) return near.destroy();
    near.write('HTTP/1.1 200 OK\r\n\r\n');
    const secure = new TLSSocket(near, { isServer: true, key: pem, cert: pem });
    pipeline(secure, connect(new URL(run.edge).port, '127.0.0.1'), secure, () => near.destroy());
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    /** For a browser context. A service worker would refuse the certificate. */
    options: {
      proxy: { server: `http://127.0.0.1:${proxy.address().port}` },
      ignoreHTTPSErrors: true,
      serviceWorkers: 'block',
    },
    close: () => proxy.close(),
  };
}
