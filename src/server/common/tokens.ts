import { createHash } from 'node:crypto';
import { Refusal } from '#base';
import type { Key } from '#table';
import { message } from '../messages/index.ts';

const SHORTEST_TOKEN = 32;

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

/** A token goes no further than this: tables, the store and the log see only its hash. */
export function keyOf(token: string): Key {
  if (token.length >= SHORTEST_TOKEN) return sha256(token);
  throw new Refusal('bad-token', message('token.short', { least: SHORTEST_TOKEN, length: token.length }));
}

export function bearerKey(authorization: string | undefined): Key {
  const token = authorization?.match(/^Bearer +(\S.*)$/i)?.[1];
  if (token !== undefined) return keyOf(token);
  throw new Refusal('bad-token', message('token.missing'));
}
