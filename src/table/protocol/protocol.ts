/** What a device and a server say to each other. */

import type { Operation } from 'fast-json-patch';
import type { Problem } from '#base';
import type { RequestId, TableRequest } from '../requests/index.ts';
import type { TableView } from '../views/index.ts';

/** Each is answered with an `ack` or an `error` of the same id, after any patch that it causes. */
export type Request = TableRequest & { readonly id: RequestId };

/** A socket's first frame. Without a token it is the audience, and with `tv` it is shown only what is public. */
export interface Hello {
  readonly token?: string | null;
  readonly tv?: boolean;
  /** Asks for the `wall` of all the heat's matches. */
  readonly wall?: boolean;
}

/** After the hello. */
export type ClientFrame = Request | { readonly type: 'ping' } | { readonly type: 'wall'; readonly wanted: boolean };

export type ServerFrame =
  | { readonly type: 'table'; readonly table: TableView }
  | { readonly type: 'patch'; readonly patch: readonly Operation[] }
  | { readonly type: 'ack'; readonly id: RequestId }
  | { readonly type: 'error'; readonly id: RequestId | null; readonly error: Problem }
  /** `now` is the server's clock, and `build` names the app that it serves. */
  | { readonly type: 'pong'; readonly now: number; readonly build: string };

/** A socket closed with any other code is worth opening again. */
export const FINAL_CLOSE_CODES = { refused: 4400, noSuchTable: 4404 } as const;

/** Errors that say nothing against a request: it is worth sending again. */
export const PASSING_PROBLEMS: readonly string[] = ['unavailable', 'rate-limited'];

/** A locked table's answers: to a stranger, to one whose claim is waiting, and to one who was removed. */
export const SHUT_OUT: readonly string[] = ['locked', 'unadmitted', 'removed'];

/** The answer to `GET /api/server`. */
export interface ServerInfo {
  /** Where phones can reach the app, likeliest first, each ending in a slash. Empty if only the page can tell. */
  readonly addresses: readonly string[];
  /** Making a table needs the operator's key, in the `X-Create-Key` header. */
  readonly needsKey: boolean;
  /** Only under `serve --share`. */
  readonly share?: Share;
}

/** A public link, through Cloudflare. */
export interface Share {
  readonly status: 'connecting' | 'open' | 'down';
  /** Only while it works. It is then the first of the addresses too. */
  readonly link: string | null;
}

/** What a push holds, for the service worker to show. It is in words already, since a worker has no catalogues. */
export interface Notice {
  /** The id of the table that a tap opens. */
  readonly table: string;
  readonly language: string;
  readonly title: string;
  readonly body: string;
}
