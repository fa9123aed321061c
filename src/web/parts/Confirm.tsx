import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { say } from '../wording.ts';
import { Row } from './Page.tsx';

/** A button for something that can't be undone: it says what will happen, and asks again. */
export function Confirm({ action, warning, onConfirm }: { action: string; warning: string; onConfirm(): void }) {
  const [isAsking, setAsking] = useState(false);
  function confirm(): void {
    setAsking(false);
    onConfirm();
  }
  return (
    <>
      <Button onClick={() => setAsking(true)}>{action}</Button>
      {isAsking && (
        <Sheet title={`${action}?`} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <Row>
            <Button onClick={() => setAsking(false)}>{say.cancel}</Button>
            <Button kind="main" onClick={confirm}>
              {action}
            </Button>
          </Row>
        </Sheet>
      )}
    </>
  );
}
