/** What HTTP and sockets share. */
export { isTableId, newCode, newTableId } from './codes.ts';
export { readMessage } from './json.ts';
export { createMetrics, type Metrics } from './metrics.ts';
export { freePort } from './ports.ts';
export { problemOf, statusFor, withoutSecrets } from './problems.ts';
export {
  actionRequestSchema,
  botSchema,
  draftSchema,
  frameIdSchema,
  frameSchema,
  helloSchema,
  moveSchema,
  openingSchema,
  shareSchema,
  startSchema,
  textSchema,
} from './schemas.ts';
export { bearerKey, keyOf, sha256 } from './tokens.ts';
