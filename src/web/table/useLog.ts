import { useState } from 'react';
import { usePlace } from './place.ts';

const LINES_KEPT = 200;

export interface LogLine {
  readonly number: number;
  readonly text: string;
}

/** What has happened since this screen opened, in the game's own words. */
export function useLog(): readonly LogLine[] {
  const { table, room, names, local } = usePlace();
  // On a device that is handed round, the log is everybody's, so it is told from the audience's view.
  const isShared = local?.mode === 'pass';
  const view = isShared ? local.publicView : table.view;
  const viewer = isShared ? null : table.seat;
  const [log, setLog] = useState({ view, viewer, lines: [] as readonly LogLine[] });
  if (view !== log.view) {
    const first = (log.lines.at(-1)?.number ?? 0) + 1;
    const sentences = viewer === log.viewer ? room.narrate(log.view, view, names) : [];
    const lines = [...log.lines, ...sentences.map((text, index) => ({ number: first + index, text }))];
    setLog({ view, viewer, lines: lines.slice(-LINES_KEPT) });
  }
  return log.lines;
}
