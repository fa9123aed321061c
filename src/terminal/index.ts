/** What commands share: flags, files and output. */
export { flagReader, wholeNumber } from './flags.ts';
export { placeOf, readBytes, readInput, textArgument, usingFile } from './input.ts';
export { counted, JSON_FLAG, type OutputFlags, printable, report } from './output.ts';
export { save } from './saving.ts';
