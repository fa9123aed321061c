/** What a server may turn a player away with. They are here so that the app can say them in its own language. */
import { Refusal } from '#base';
import { message } from './messages/index.ts';

export const noSuchCode = () => new Refusal('no-such-code', message('code.unknown'));
export const noSuchTable = () => new Refusal('no-such-table', message('table.unknown'));
export const tableDeleted = () => new Refusal('no-such-table', message('table.deleted'));
export const needsKey = () => new Refusal('needs-key', message('table.needsKey'));

export const tooLarge = (limit: number) => new Refusal('too-large', message('limit.bytes', { limit }));
export const tooManyTables = (limit: number) => new Refusal('rate-limited', message('limit.tables', { limit }));
export const tooManyFrames = (limit: number) => new Refusal('rate-limited', message('limit.frames', { limit }));
export const tooManyHints = () => new Refusal('rate-limited', message('limit.hints'));

export function tooManySockets(at: 'server' | 'table' | 'address', limit: number): Refusal {
  return new Refusal('rate-limited', message(`limit.sockets.${at}`, { limit }));
}

/** What there is a limit on the rate of. */
export type Rate = 'requests' | 'wrongCodes' | 'newTables';

/** A refusal that lasts for a known time. */
export class Throttled extends Refusal {
  readonly seconds: number;

  constructor(rate: Rate, from: 'device' | 'address', seconds: number) {
    super('rate-limited', message(`rate.${rate}`, { from, seconds }));
    this.seconds = seconds;
  }
}
