import { useEffect, useState } from 'react';
import { matchId, savedGames } from '../../device/shelves.ts';
import { notifyFailure } from '../../parts/notices.ts';
import { keepMatch } from '../../records/keeping.ts';
import { useShell } from '../../shell/shell.ts';
import type { Place } from '../parts/place.ts';

/** Answers where a replay can find the finished game: at its server or, once it has been added, in "My games". */
export function useKeptGame({ table: { id: table, gameNumber }, link, local }: Place): string | null {
  const shell = useShell();
  const [isKept, setKept] = useState(false);
  const id = matchId(table, gameNumber);
  const isToKeep = local !== undefined && local.mode !== 'learn';

  useEffect(() => {
    if (!isToKeep) return;
    keepMatch(shell, id, () => link.finished(gameNumber))
      .then(() => savedGames.get(id))
      .then((kept) => setKept(kept !== undefined), notifyFailure);
  }, [shell, id, link, gameNumber, isToKeep]);

  if (!local) return `table/${table}/${gameNumber}`;
  return isKept ? `saved/${id}` : null;
}
