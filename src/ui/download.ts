const KEPT_MILLISECONDS = 60_000;

/** Hands the player a file. */
export function download(name: string, content: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  // Safari reads the blob only after it has asked the player where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MILLISECONDS);
}
