import { checkOpen } from '../classes/index.ts';
import type { Step } from '../log/index.ts';
import { noteLive } from '../people/index.ts';
import { type MoveRequest, makeMove, saveDraft } from '../play/index.ts';
import type { Key } from '../state/index.ts';
import { account, type RequestId } from './accounts.ts';
import { act } from './act.ts';
import type { Action } from './actions.ts';

/** All that a device can ask of a table. With an `id`, it is safe to send again. */
export type TableRequest = { readonly id?: RequestId } & (
  | ({ readonly type: 'move' } & MoveRequest)
  | ({ readonly type: 'draft' } & MoveRequest)
  | { readonly type: 'action'; readonly action: Action }
);

/** Carries out a device's request, wherever the table runs. Answers the seat, if it was for one. */
export function carryOut(step: Step, key: Key, request: TableRequest): number | undefined {
  switch (request.type) {
    case 'move':
      return account(step, key, { id: request.id, content: request.move }, () => {
        checkOpen(step);
        makeMove(step, key, request);
      });
    // A draft is the same however often it is saved, so it needs no receipt.
    case 'draft':
      return account(step, key, {}, () => saveDraft(step, key, request));
    case 'action':
      return account(step, key, { id: request.id, content: request.action }, () => {
        const seat = act(step, key, request.action);
        noteLive(step);
        return seat;
      });
  }
}
