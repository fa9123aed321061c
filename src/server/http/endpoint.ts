/** One route of the HTTP API, in a form that both serves it and describes it. */
import type { FastifyRequest } from 'fastify';
import type * as z from 'zod';
import type { ServerInfo } from '#table';
import { bearerKey, type Metrics } from '../common/index.ts';
import type { Limits } from '../limits/index.ts';
import type { Notifier } from '../push/index.ts';
import type { Subscriptions } from '../store/index.ts';
import type { Tables, Thinker } from '../tables/index.ts';
import type { Guards } from './guards.ts';

export interface Endpoint<Input = unknown> {
  readonly method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  readonly url: string;
  readonly summary: string;
  readonly token?: 'needed' | 'optional';
  /** The query of a GET, or else the body. */
  readonly input?: z.ZodType<Input>;
  readonly status?: number;
  /** Bytes, where it takes more than other requests. */
  readonly bodyLimit?: number;
  readonly output: z.ZodType;
  answer(request: FastifyRequest<{ Params: { id: string; code: string } }>, input: Input): Promise<unknown>;
}

export interface Services {
  readonly tables: Tables;
  readonly thinker: Thinker;
  readonly notifier: Notifier;
  readonly subscriptions: Subscriptions;
  readonly publicUrl?: string;
  readonly guards: Guards;
  readonly metrics: Metrics;
  readonly limits: Limits;
  infoFor(request: FastifyRequest): ServerInfo;
}

export type Call = Parameters<Endpoint['answer']>[0];

export const endpoint = <Input>(definition: Endpoint<Input>): Endpoint => definition;
export const keyIn = ({ headers }: FastifyRequest) => bearerKey(headers.authorization);
export const keyIfAny = (request: FastifyRequest) =>
  request.headers.authorization === undefined ? null : keyIn(request);
