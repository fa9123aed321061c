import { useState } from 'react';
import { Button, Sheet } from '#ui';
import { PreferenceFields } from '../../parts/index.ts';
import { say } from '../messages/index.ts';

/** A guest comes straight to the lobby, on a phone that may not be in the language that they read best. */
export function LanguageButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" icon="globe" aria-label={say('lobby.language')} onClick={() => setOpen(true)} />
      {isOpen && (
        <Sheet title={say('lobby.language')} onClose={() => setOpen(false)}>
          <PreferenceFields />
        </Sheet>
      )}
    </>
  );
}
