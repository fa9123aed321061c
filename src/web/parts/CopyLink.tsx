import { useState } from 'react';
import { Button, Sheet } from '#ui';
import { say } from '../messages/index.ts';
import { notify } from './notices.ts';

/** Browsers withhold the clipboard on plain HTTP. There the link is shown selected, to copy by hand. */
export function CopyLink({ link, label = say('link.copy') }: { link: () => string | Promise<string>; label?: string }) {
  const [shown, setShown] = useState<string | null>(null);
  async function copy(): Promise<void> {
    const text = await link();
    try {
      await navigator.clipboard.writeText(text);
      notify(say('link.copied'));
    } catch {
      setShown(text);
    }
  }
  return (
    <>
      <Button icon="link" onClick={copy}>
        {label}
      </Button>
      {shown !== null && (
        <Sheet title={say('link.copyByHand')} onClose={() => setShown(null)}>
          <input readOnly aria-label={say('link.copyByHand')} value={shown} onFocus={({ target }) => target.select()} />
        </Sheet>
      )}
    </>
  );
}
