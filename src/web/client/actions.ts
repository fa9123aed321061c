import { isSame } from '#base';
import type { Action, TableView } from '#table';
import type { TableClient } from './client.ts';

/**
 * An action names what it was chosen in, so that it lands nowhere else however late it arrives. One for a match that names
 * none is for the whole heat.
 */
export function withScope(action: Action, { phase, status, gameNumber, matches }: TableView): Action {
  switch (action.type) {
    case 'choose':
    case 'add-bot':
    case 'arrange':
    case 'group':
    case 'start':
    case 'reopen':
    case 'lend':
      return { ...action, phase };
    case 'set-bot':
    case 'hand-over':
    case 'pause':
    case 'resume':
    case 'add-time':
    case 'end':
    case 'plan':
      return { ...action, heat: status === 'lobby' ? gameNumber : matches[0]?.number };
    default:
      return action;
  }
}

/** These add up, so asking twice means twice. */
const CUMULATIVE: readonly Action['type'][] = ['add-bot', 'add-time', 'chat'];

/** On a slow network a button is pressed again before its answer has come. That is one intention. */
export function actOnce(client: TableClient, action: Action): Promise<boolean> {
  const last = client.state.get().pending.at(-1);
  const isRepeat = last?.type === 'action' && isSame(last.action, action);
  return isRepeat && !CUMULATIVE.includes(action.type)
    ? Promise.resolve(true)
    : client.send({ type: 'action', action });
}
