import { useState } from 'react';
import { canSay, inWords } from '#base';
import type { Hint } from '#jobs';
import { Button, Sheet } from '#ui';
import { notifyFailure } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import { useTable } from '../parts/index.ts';

/** A server with a newer build may use keys that this page lacks. Its English then stands. */
function worded(hint: Hint, part: 'words' | 'reason'): string | null {
  return hint.text && canSay(hint.text[part]) ? inWords(hint.text[part]) : hint[part];
}

/** Asks the coach. The player may then take its move as their draft, and still has to confirm it. */
export function HintButton({ isOffered }: { isOffered: boolean }) {
  const { table, client } = useTable();
  const [asked, setAsked] = useState<{ phase: string; hint?: Hint } | null>(null);

  async function ask(phase: string): Promise<void> {
    setAsked({ phase });
    try {
      const hint = await client.hint();
      setAsked((now) => now && { phase, hint });
    } catch (error) {
      setAsked(null);
      notifyFailure(error);
    }
  }

  function take({ move }: Hint): void {
    client.send({ type: 'draft', phase: table.phase, move });
    setAsked(null);
  }

  const hint = asked?.hint;
  return (
    <>
      <Button
        kind="quiet"
        icon="hint"
        aria-label={say('table.hint')}
        title={say('table.hint')}
        disabled={!isOffered}
        onClick={() => ask(table.phase)}
      />
      {asked?.phase === table.phase && (
        <Sheet title={say('table.hint')} onClose={() => setAsked(null)}>
          <div role="status">
            <p>
              <strong>{hint ? worded(hint, 'words') : say('table.thinking')}</strong>
            </p>
            <p>{hint && worded(hint, 'reason')}</p>
          </div>
          {hint && (
            <Button kind="main" onClick={() => take(hint)}>
              {say('table.showMe')}
            </Button>
          )}
        </Sheet>
      )}
    </>
  );
}
