import { act } from './act.ts';
import { makeMove, saveDraft } from './moves.ts';
import type { Request } from './protocol.ts';
import { once } from './receipts.ts';
import type { Key } from './state.ts';
import type { Step } from './step.ts';

/** Carries out a device's request, wherever the table runs. */
export function carryOut(step: Step, key: Key, request: Request): void {
  if (request.type === 'move') makeMove(step, key, request);
  else if (request.type === 'draft') saveDraft(step, key, request);
  else once(step, key, request.id, request.action, () => act(step, key, request.action));
}
