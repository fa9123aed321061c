/** A subscription's address comes from a stranger, who must not be able to aim this server's requests anywhere else. */
import { quote, Refusal } from '#base';
import { message } from '../messages/index.ts';

/** Those of Google, Mozilla, Apple and Microsoft. Other browsers use one of them. */
const MAKERS = ['fcm.googleapis.com', 'updates.push.services.mozilla.com', '*.push.apple.com', '*.notify.windows.com'];
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

interface Service {
  readonly url: URL;
  /** It is every host below this one. */
  readonly isWild: boolean;
}

export class PushServices {
  readonly #services: readonly Service[];

  /** `more` is the host's own list, split by commas or spaces. */
  constructor(more = '') {
    this.#services = [...MAKERS, ...more.split(/[\s,;]+/).filter(Boolean)].map(readService);
  }

  has(endpoint: string): boolean {
    const asked = URL.parse(endpoint);
    if (!asked || asked.username || asked.password) return false;
    return this.#services.some(
      ({ url, isWild }) =>
        asked.protocol === url.protocol &&
        asked.port === url.port &&
        (isWild ? asked.hostname.endsWith(`.${url.hostname}`) : asked.hostname === url.hostname),
    );
  }
}

function readService(typed: string): Service {
  const [, scheme = 'https', wild, host] = typed.match(/^(?:(https?):\/\/)?(\*\.)?([^*/@?#]+)\/?$/i) ?? [];
  const url = host ? URL.parse(`${scheme}://${host}`) : null;
  if (url && (url.protocol === 'https:' || (!wild && LOOPBACK.includes(url.hostname))))
    return { url, isWild: Boolean(wild) };
  throw new Refusal('malformed', message('flag.notAService', { service: quote(typed) }));
}
