import { DOUBLE_TAP_MILLISECONDS } from './stray-taps.ts';

const KEPT_MILLISECONDS = 60_000;

let last = { name: '', at: 0 };

/** Hands the player a file. A double tap gets one copy. */
export function download(name: string, content: BlobPart, type: string): void {
  if (name === last.name && performance.now() - last.at < DOUBLE_TAP_MILLISECONDS) return;
  last = { name, at: performance.now() };
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the blob only after it has asked the player where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MILLISECONDS);
}
