/** A link that must still work next week. */
export { LinkWarning, useLastingAddress } from './LinkWarning.tsx';
