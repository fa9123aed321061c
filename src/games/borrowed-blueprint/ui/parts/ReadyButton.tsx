import { useState } from 'react';
import { Button, Question } from '#ui';
import { say } from '../messages/index.ts';
import type { TableProps } from './props.ts';

interface Props extends Pick<TableProps, 'view' | 'ready' | 'pending' | 'onMove'> {
  readonly label: string;
  /** There is something else to do first. */
  readonly isEarly?: boolean;
  /** Given where it would end the round with work undone. It then asks first. */
  readonly warning?: string;
}

/** Says "ready", and takes it back. It stays one button, so that it keeps the focus. */
export function ReadyButton({ view, ready, pending, onMove, label, isEarly, warning }: Props) {
  const [isAsking, setAsking] = useState(false);
  const latest = pending.findLast(({ type }) => type === 'ready' || type === 'unlock' || type === 'move');
  const isReady = latest ? latest.type === 'ready' : ready.some((seat) => seat === view.seat);
  const toggle = () => onMove({ type: isReady ? 'unlock' : 'ready' });
  return (
    <>
      <Button
        kind={isReady || isEarly ? 'plain' : 'main'}
        icon={isReady ? 'undo' : 'check'}
        onClick={warning && !isReady ? () => setAsking(true) : toggle}
      >
        {isReady ? say('work.notReady') : label}
      </Button>
      {isAsking && (
        <Question
          title={say('end.title')}
          warning={warning}
          no={say('end.no')}
          yes={say('end.action')}
          onYes={() => onMove({ type: 'ready' })}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
