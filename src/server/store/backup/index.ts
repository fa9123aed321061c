export { copyIn, copyOut } from './copy.ts';
export { formatBackup, parseBackup, type Tally } from './format.ts';
