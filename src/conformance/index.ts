/** The checks that every game must pass. */
export { checkConformance, type Trial } from './check.ts';
