import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { say } from '../wording.ts';
import { notify } from './notices.ts';

/** Browsers withhold the clipboard on plain HTTP. There the link is shown selected, to copy by hand. */
export function CopyLink({ link }: { link: () => string | Promise<string> }) {
  const [shown, setShown] = useState<string | null>(null);
  async function copy(): Promise<void> {
    const text = await link();
    try {
      await navigator.clipboard.writeText(text);
      notify(say.invite.copied);
    } catch {
      setShown(text);
    }
  }
  return (
    <>
      <Button icon="link" onClick={copy}>
        {say.invite.copy}
      </Button>
      {shown !== null && (
        <Sheet title={say.invite.copyByHand} onClose={() => setShown(null)}>
          <input readOnly aria-label={say.invite.copyByHand} value={shown} onFocus={({ target }) => target.select()} />
        </Sheet>
      )}
    </>
  );
}
