import { useCallback } from 'react';
import type { Text } from '#base';
import { notifyFailure } from '../../../parts/index.ts';
import { openRoom, useLoaded, useShell } from '../../../shell/index.ts';
import { useTable } from '../../parts/index.ts';

/** An honour, in its game's words. */
export interface Superlative {
  readonly id: string;
  readonly game: string;
  readonly title: Text;
  readonly figure: Text;
  readonly names: readonly string[];
}

/** `undefined` while the evening's games load. One that fails to load must not take the podium with it. */
export function useHonours(): Superlative[] | undefined {
  const shell = useShell();
  const { honours } = useTable().table.evening;
  const ids = [...new Set(honours.map(({ game }) => game))].join(' ');
  const rooms = useLoaded(
    useCallback(
      () => Promise.all((ids ? ids.split(' ') : []).map((id) => openRoom(shell, id).catch(notifyFailure))),
      [shell, ids],
    ),
  );
  if (!rooms) return undefined;
  return honours.flatMap((honour) => {
    const game = rooms.find((room) => room?.game.id === honour.game)?.game;
    const feat = game?.feats?.find(({ id }) => id === honour.feat);
    if (!game || !feat) return [];
    const names = honour.holders.map(({ name }) => name);
    return {
      id: `${game.id} ${feat.id}`,
      game: game.title,
      title: feat.title,
      figure: feat.figure(honour.value),
      names,
    };
  });
}
