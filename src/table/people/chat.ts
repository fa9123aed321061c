import { Refusal, tidy } from '#base';
import type { Step } from '../log/index.ts';
import { message } from '../messages/index.ts';
import { checkUnmuted, type Key, presentPerson, type TableState } from '../state/index.ts';
import { HOST_NAME } from './names.ts';

/** `quiet` is while a match has a secret that chat could carry. */
export type ChatState = 'open' | 'quiet' | 'off';

export function chatState({ settings, heat }: TableState): ChatState {
  if (!settings.chat) return 'off';
  return heat.some(({ progress }) => progress?.phase.quiet) ? 'quiet' : 'open';
}

export function chat(step: Step, key: Key, typed: string): void {
  const { table } = step;
  const isOwner = key === table.owner;
  const name = presentPerson(table, key)?.name ?? (isOwner && HOST_NAME);
  if (!name) throw new Refusal('not-seated', message('chat.notJoined'));
  checkUnmuted(table, key);
  if (chatState(table) === 'off') throw new Refusal('chat-closed', message('chat.off'));
  if (chatState(table) === 'quiet') throw new Refusal('chat-closed', message('chat.quiet'));

  const text = tidy(typed);
  const { chatLength } = step.config.limits;
  if (text === '' || text.length > chatLength) throw new Refusal('bad-message', message('chat.length', { chatLength }));
  step.add({ type: 'chat', name, text, isOwner });
}

export function mute(step: Step, id: number, isMuted: boolean): void {
  const others = step.table.muted.filter((other) => other !== id);
  step.add({ type: 'muted', ids: isMuted ? [...others, id] : others });
}
