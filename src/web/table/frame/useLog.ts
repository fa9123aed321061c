import { useEffect, useState } from 'react';
import { canSay, inWords, type Text } from '#base';
import type { Seat } from '#engine';
import { recall, remember } from '#ui';
import { matchId } from '../../device/index.ts';
import { useShell } from '../../shell/index.ts';
import { message } from '../messages/index.ts';
import type { TableContext } from '../parts/index.ts';

const LINES_KEPT = 50;
const LOGS_KEPT = 5;

export interface LogLine {
  readonly number: number;
  /** Not the views that it was told from, which are too large to keep. */
  readonly told?: Text;
  /** `told` in words, since a line outlasts the build that has its keys. */
  readonly text: string;
}

interface Log {
  /** Whose log it is. A match's TV has its own, because a seat's may tell secrets. */
  readonly id: string;
  readonly lines: readonly LogLine[];
  /** What the lines lead up to. The story goes on from it only for the same viewer, and the same build's kind of view. */
  readonly view?: unknown;
  readonly viewer: Seat | null;
  readonly build?: string;
  readonly takeBacks: number;
}

/** The log on screen. Its view can be large, so it is stored only as the screen is left, and older logs lose theirs. */
let latest: Log | undefined;

function logs(): Log[] {
  const stored = recall<Log[]>('logs', []);
  if (!latest) return stored;
  const others = stored.filter(({ id }) => id !== latest?.id).map((other) => ({ ...other, view: undefined }));
  return [latest, ...others].slice(0, LOGS_KEPT);
}

function storeOnLeaving(): () => void {
  const store = () => remember('logs', logs());
  const left = new AbortController();
  addEventListener('pagehide', store, { signal: left.signal });
  document.addEventListener('visibilitychange', store, { signal: left.signal });
  return () => {
    left.abort();
    store();
  };
}

/** In the language of now, if it can be. */
export function wordsOf({ told, text }: LogLine): string {
  return told && canSay(told) ? inWords(told) : text;
}

/** What has happened in this match, in the game's own words. It outlasts a reload, and tells what was missed meanwhile. */
export function useLog({ table, room, names, local, isTv }: TableContext): readonly LogLine[] {
  const { build } = useShell();
  // On a device that is handed round, the log is everybody's, so it is told from the audience's view.
  const isShared = local?.mode === 'pass';
  const now = {
    id: matchId(table.id, table.gameNumber) + (isTv ? ' tv' : ''),
    view: isShared ? local.publicView : table.view,
    viewer: isShared ? null : table.seat,
    build,
    takeBacks: local?.takeBacks ?? 0,
  };

  function since(before: Log): readonly Text[] {
    if (before.takeBacks !== now.takeBacks) return [message('table.takenBack')];
    const isSameStory = before.view !== undefined && before.viewer === now.viewer && before.build === build;
    return isSameStory ? room.narrate(before.view, now.view, names) : [];
  }

  const opened = (): Log => logs().find(({ id }) => id === now.id) ?? { ...now, lines: [] };
  const [log, setLog] = useState(opened);
  if (now.id !== log.id) setLog(opened());
  else if (now.view !== log.view) {
    const first = (log.lines.at(-1)?.number ?? 0) + 1;
    const lines = [
      ...log.lines,
      ...since(log).map((told, index) => ({ number: first + index, told, text: inWords(told) })),
    ];
    setLog({ ...now, lines: lines.slice(-LINES_KEPT) });
  }

  useEffect(() => {
    latest = log;
  }, [log]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: to turn to another match is to leave this one's log
  useEffect(storeOnLeaving, [log.id]);
  return log.lines;
}
