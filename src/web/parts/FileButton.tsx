import { useRef } from 'react';
import { Button } from '#ui';
import { dropRefusals, notifyFailure } from './notices.ts';

interface Props {
  readonly label: string;
  readonly accept: string;
  /** The player is told of a failure. */
  onFile(file: File): Promise<void>;
}

export function FileButton({ label, accept, onFile }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  function open({ target }: { target: HTMLInputElement }): void {
    const file = target.files?.[0];
    // What was wrong with the last file would be taken for this one's fault.
    dropRefusals();
    if (file) onFile(file).catch(notifyFailure);
    // So that the same file, once it is mended, can be chosen again.
    target.value = '';
  }
  return (
    <>
      <Button onClick={() => picker.current?.click()}>{label}</Button>
      <input ref={picker} type="file" accept={accept} hidden onChange={open} />
    </>
  );
}
