/** A class list as it was pasted, typed or saved. */
export { type Layout, readClassList } from './read.ts';
