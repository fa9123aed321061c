/** 32 well-mixed bits of a text, different for each salt. Not for secrets. Stored receipts and seeds rely on it. */
export function hash(text: string, salt: number): number {
  let bits = Math.imul(salt, 0x9e3779b9);
  for (let index = 0; index < text.length; index++) {
    bits = Math.imul(bits ^ text.charCodeAt(index), 0x85ebca6b);
    bits ^= bits >>> 15;
  }
  bits = Math.imul(bits, 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
