import { useDeferredValue, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import type { TableView } from '../../table/index.ts';
import type { Link, LinkState } from '../link/link.ts';
import { DeadEnd, Loading } from '../parts/Message.tsx';
import { useRoom } from '../shell/shell.ts';
import { Frame } from './frame/Frame.tsx';
import { Lobby } from './lobby/Lobby.tsx';
import { TvLobby } from './lobby/TvLobby.tsx';
import { actOnce, placed } from './parts/acting.ts';
import { NewsNotices } from './parts/News.tsx';
import { type Place, PlaceContext } from './parts/place.ts';
import { say } from './parts/wording.ts';

interface Props {
  readonly link: Link;
  readonly isTv: boolean;
}

/** A table, wherever it runs: its lobby, or its game. */
export function Table({ link, isTv }: Props) {
  const state = useSyncExternalStore(link.state.subscribe, link.state.get);
  useLayoutEffect(() => {
    document.documentElement.dataset.screen = isTv ? 'tv' : 'own';
    return () => void delete document.documentElement.dataset.screen;
  }, [isTv]);

  const { table, connection } = state;
  if (connection === 'gone') return <DeadEnd title={say.connection.gone} />;
  if (!table) return connection === 'live' ? <Loading /> : <DeadEnd title={say.connection[connection]} />;
  return <AtTable link={link} isTv={isTv} state={state} latest={table} />;
}

/** While another game loads, the table stays as it last was, rather than giving way to a loading page. */
function useLoadedTable(latest: TableView): TableView {
  const game = useDeferredValue(latest.game);
  const shown = useRef(latest);
  useLayoutEffect(() => {
    if (latest.game === game) shown.current = latest;
  });
  return latest.game === game ? latest : shown.current;
}

function AtTable({ link, isTv, state, latest }: Props & { state: LinkState; latest: TableView }) {
  const table = useLoadedTable(latest);
  const place: Place = {
    ...state,
    table,
    link,
    isTv,
    room: useRoom(table.game),
    names:
      table.credits?.names ??
      table.seats.map(({ name, wish }) => (wish === 'gone' || wish === 'removed' ? say.table.forLeaver(name) : name)),
    act: (action) => actOnce(link, placed(action, table)),
  };
  const lobby = isTv ? <TvLobby /> : <Lobby />;
  return (
    <PlaceContext value={place}>
      <NewsNotices />
      {table.status === 'lobby' ? lobby : <Frame key={`${table.gameNumber} ${state.local?.takeBacks}`} />}
    </PlaceContext>
  );
}
