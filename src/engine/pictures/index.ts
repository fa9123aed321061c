/** Pictures from outside, cut down to their pixels. */
export { readPicture } from './read.ts';
