import { Button } from '#ui';
import { say } from '../messages/index.ts';
import type { TableProps } from './props.ts';

interface Props extends Pick<TableProps, 'view' | 'ready' | 'pending' | 'onMove'> {
  readonly label: string;
  /** There is something else to do first. */
  readonly isEarly?: boolean;
}

/** Says "ready", and takes it back. It stays one button, so that it keeps the focus. */
export function ReadyButton({ view, ready, pending, onMove, label, isEarly }: Props) {
  const latest = pending.findLast(({ type }) => type === 'ready' || type === 'unlock' || type === 'move');
  const isReady = latest ? latest.type === 'ready' : ready.some((seat) => seat === view.seat);
  return (
    <Button
      kind={isReady || isEarly ? 'plain' : 'main'}
      icon={isReady ? 'undo' : 'check'}
      onClick={() => onMove({ type: isReady ? 'unlock' : 'ready' })}
    >
      {isReady ? say('work.notReady') : label}
    </Button>
  );
}
