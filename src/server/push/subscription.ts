/** What a browser may subscribe with. */
import { ECDH } from 'node:crypto';
import * as z from 'zod';

const LONGEST_ENDPOINT = 2000;
const AUTH_BYTES = 16;
const POINT_BYTES = 65;

function succeeds(work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}

/** Either alphabet of base 64, with or without its padding. */
const bytes = (length: number, isValid = (_: Buffer) => true) =>
  z
    .string()
    .regex(/^[\w+/-]{1,100}={0,2}$/, 'it is not base 64')
    .refine((text) => {
      const read = Buffer.from(text, 'base64url');
      return read.length === length && isValid(read);
    }, "it is not a browser's key");

export const endpointSchema = z
  .string()
  .max(LONGEST_ENDPOINT)
  .regex(/^[!-~]+$/, 'it is not an address')
  .describe("The subscription's address, at a browser maker's push service.");

export const subscriptionSchema = z.object({
  endpoint: endpointSchema,
  keys: z.object({
    p256dh: bytes(POINT_BYTES, (point) => succeeds(() => ECDH.convertKey(point, 'prime256v1'))),
    auth: bytes(AUTH_BYTES),
  }),
  language: z
    .string()
    .regex(/^[\w-]{2,35}$/, 'it is not a language tag')
    .default('en')
    .describe('A tag such as `fr-CA`.'),
  timeZone: z
    .string()
    .refine((timeZone) => succeeds(() => new Intl.DateTimeFormat('en', { timeZone })), 'it is not a time zone')
    .optional()
    .describe('Such as `Europe/Paris`. Without one, deadlines are given in UTC.'),
});

export type Subscription = z.infer<typeof subscriptionSchema>;
