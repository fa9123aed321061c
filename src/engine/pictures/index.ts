/** Pictures from outside, cut down to their pixels. */
export { readArt, readPicture } from './read.ts';
