/** Makes the two names of a table: a long id for links, and a short code for people. */

import { type Random, randomText, secure } from '#base';
import { CODE_ALPHABET, CODE_LENGTH, ID_LENGTH } from '#table';

/** What still reads as a rude word without its vowels, or with a V for a U. */
const RUDE =
  /F[CKQXV]|PH[CKV]|SH[T]|[CK]V?NT|DC?K|[CK]CK|CVM|NG[GRZ]|FG[GT]|TWT|WN?K|WTF|STF|KKK|XXX|SX|PRN|PSS|PNS|TTS|JZ|NZ|HH|SS|BT?CH|RP[DS]|RTRD|SPZ|KYS|SMD|BJ|VGN|WHR/;

export function newCode(random: Random = secure): string {
  for (;;) {
    const code = randomText(CODE_LENGTH, random, CODE_ALPHABET);
    if (!RUDE.test(code)) return code;
  }
}

/** 124 random bits. */
export function newTableId(): string {
  return randomText(ID_LENGTH, secure);
}

export function isTableId(text: string): boolean {
  return text.length === ID_LENGTH && /^[a-z0-9]+$/.test(text);
}
