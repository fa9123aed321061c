/** Taking a move back, as a change to a solo table's log. */
import { at } from '#base';
import { type Action, carryOut, foldAll, Step, type StoredEntry, type TableConfig } from '#table';
import type { SavedTable } from '../device/index.ts';

type Steps = SavedTable['steps'];

/** The latest step of the match in play in which a person moved or locked in. */
export function lastOwnStep(steps: Steps): number | null {
  const isMove = (entry: StoredEntry) =>
    entry.type === 'event' ? typeof entry.event.by === 'number' : entry.type === 'ready' && entry.ready;
  // Only people's steps hold a request or, in format 1, a receipt.
  const isAsked = ({ type }: StoredEntry) => type === 'request' || type === 'receipt';
  const isBound = ({ type }: StoredEntry) => type === 'started' || type === 'finished';
  const own = steps.findLastIndex((entries) => entries.some(isAsked) && entries.some(isMove));
  return own > steps.findLastIndex((entries) => entries.some(isBound)) ? own : null;
}

/** Undoes that move and all play since. Names and bots' levels are no part of play, so they stay as they are now. */
export function takeBack(steps: Steps, config: TableConfig, now: number): Steps | null {
  const own = lastOwnStep(steps);
  if (own === null) return null;
  const kept = steps.slice(0, own);
  const earlier = foldAll(null, kept.flat(), config.games);
  const latest = foldAll(earlier, steps.slice(own).flat(), config.games);

  const step = new Step(earlier, config, now);
  const redo = (action: Action) => carryOut(step, earlier.owner, { type: 'action', action });
  for (const [seat, { id: person, name, isHuman, bot }] of at(latest.heat, 0).seats.entries()) {
    const before = at(at(earlier.heat, 0).seats, seat);
    if (name !== before.name) redo({ type: 'rename', person, name });
    if (!isHuman && bot !== before.bot) redo({ type: 'set-bot', person, level: bot });
  }
  return step.entries.length > 0 ? [...kept, step.entries] : kept;
}
