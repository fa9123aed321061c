import { inWords, type Message } from '#base';
import { message } from './messages/index.ts';

/** A failure of the server's own, not of the request. Its message is for the client, and its cause for the log. */
export class Fault extends Error {
  override readonly name = 'Fault';
  readonly code: 'unavailable' | 'damaged' | 'internal';
  readonly text: Message;

  constructor(code: Fault['code'], text: Message, cause?: unknown) {
    super(inWords(text), { cause });
    this.code = code;
    this.text = text;
  }
}

export function unavailable(why: 'restarting' | 'diskFull' | 'database' | 'codes', cause?: unknown): Fault {
  return new Fault('unavailable', message(`unavailable.${why}`), cause);
}

export const damagedTable = (cause: unknown) => new Fault('damaged', message('fault.damaged'), cause);
export const serversMistake = () => new Fault('internal', message('fault.internal'));
