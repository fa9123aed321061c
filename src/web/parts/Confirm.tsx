import { useState } from 'react';
import { Button } from '../../ui/Button.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { say } from '../wording.ts';
import { Row } from './Page.tsx';

interface Props {
  readonly action: string;
  readonly warning: string;
  /** Makes the button a bare cross, with `action` as its label. */
  readonly isCross?: boolean;
  onConfirm(): void;
}

/** A button for something that can't be undone: it says what will happen, and asks again. */
export function Confirm({ action, warning, isCross, onConfirm }: Props) {
  const [isAsking, setAsking] = useState(false);
  function confirm(): void {
    setAsking(false);
    onConfirm();
  }
  return (
    <>
      {isCross ? (
        <Button kind="quiet" icon="close" aria-label={action} onClick={() => setAsking(true)} />
      ) : (
        <Button onClick={() => setAsking(true)}>{action}</Button>
      )}
      {isAsking && (
        <Sheet title={`${action}?`} onClose={() => setAsking(false)}>
          <p>{warning}</p>
          <Row>
            <Button onClick={() => setAsking(false)}>{say.cancel}</Button>
            <Button kind="main" onClick={confirm}>
              {isCross ? say.delete : action}
            </Button>
          </Row>
        </Sheet>
      )}
    </>
  );
}
