import { useEffect, useState } from 'react';
import { matchId, savedGames } from '../../device/index.ts';
import { notifyFailure } from '../../parts/index.ts';
import { saveMatch } from '../../records/index.ts';
import { useShell } from '../../shell/index.ts';
import type { TableContext } from '../parts/index.ts';

/** Answers where a replay can find the finished game: at its server or, once it has been added, in "My games". */
export function useReplaySource({ table: { id: table, gameNumber }, client, local }: TableContext): string | null {
  const shell = useShell();
  const [isSaved, setSaved] = useState(false);
  const id = matchId(table, gameNumber);
  const isToSave = local !== undefined && local.mode !== 'learn';

  useEffect(() => {
    if (!isToSave) return;
    saveMatch(shell, id, () => client.finished(gameNumber))
      .then(() => savedGames.get(id))
      .then((kept) => setSaved(kept !== undefined), notifyFailure);
  }, [shell, id, client, gameNumber, isToSave]);

  if (!local) return `table/${table}/${gameNumber}`;
  return isSaved ? `saved/${id}` : null;
}
