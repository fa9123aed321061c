import { Refusal } from '#base';
import { message } from '../messages/index.ts';

const FIRST_BYTES = 256;
/** An object, a comment or a code fence, in any encoding: a byte-order mark of UTF-16 reads as two unknown letters. */
const START_OF_JSON = /^\ufffd{0,2}[\s\0]*[{/`]/;

/** Advice on how to mend a file is no help with a photo or a spreadsheet. */
export async function checkMayBePack(file: File): Promise<void> {
  if (START_OF_JSON.test(await file.slice(0, FIRST_BYTES).text())) return;
  throw new Refusal('malformed', message('pack.notAFile', { file: file.name }));
}
