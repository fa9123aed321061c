import { useState } from 'react';
import { Button, Question } from '#ui';
import { say } from '../messages/index.ts';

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
  return (
    <>
      {isCross ? (
        <Button kind="quiet" icon="close" aria-label={action} onClick={() => setAsking(true)} />
      ) : (
        <Button onClick={() => setAsking(true)}>{action}</Button>
      )}
      {isAsking && (
        <Question
          title={say('confirm.title', { action })}
          warning={warning}
          no={say('confirm.cancel')}
          yes={isCross ? say('confirm.delete') : action}
          onYes={onConfirm}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
