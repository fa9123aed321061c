import { memo, useCallback, useDeferredValue, useLayoutEffect, useRef, useSyncExternalStore } from 'react';
import type { TableView } from '#table';
import { PackArt, useReader } from '#ui';
import { actOnce, type ClientState, type TableClient, withScope } from '../client/index.ts';
import { useArt } from '../device/index.ts';
import { DeadEnd, Loading } from '../parts/index.ts';
import { useRoom } from '../shell/index.ts';
import { EveningButton } from './evening/index.ts';
import { Heat } from './frame/index.ts';
import { Homework } from './homework/index.ts';
import { HowToScreen } from './how-to/index.ts';
import { Lobby, QrAndCode, TvLobby } from './lobby/index.ts';
import { say } from './messages/index.ts';
import { NoticesPanel } from './notices/index.ts';
import { Joining, NewsNotices, namesOf, TableContext } from './parts/index.ts';

interface Props {
  readonly client: TableClient;
  readonly isTv: boolean;
}

/** A table, wherever it runs: its lobby, or its game. */
export function Table({ client, isTv }: Props) {
  const { table, connection, local } = useSyncExternalStore(client.state.subscribe, client.state.get);
  useLayoutEffect(() => {
    document.documentElement.dataset.screen = isTv ? 'tv' : 'own';
    return () => void delete document.documentElement.dataset.screen;
  }, [isTv]);

  if (connection === 'gone') return <DeadEnd title={say('connection.gone')} />;
  if (!table) return connection === 'live' ? <Loading /> : <DeadEnd title={say(`connection.${connection}`)} />;
  return <AtTable client={client} isTv={isTv} connection={connection} local={local} latest={table} />;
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

interface AtTableProps extends Props, Pick<ClientState, 'connection' | 'local'> {
  readonly latest: TableView;
}

/** A tap adds only a pending request, and so redraws only what calls `usePending`. */
const AtTable = memo(({ client, isTv, connection, local, latest }: AtTableProps) => {
  useReader();
  const table = useLoadedTable(latest);
  const art = useArt(
    table.pack?.art,
    useCallback(() => client.art(), [client]),
  );
  const context: TableContext = {
    connection,
    local,
    table,
    client,
    isTv,
    room: useRoom(table.game),
    names: namesOf(table),
    act: (action) => actOnce(client, withScope(action, table)),
  };
  const lobby = table.howTo ? (
    <HowToScreen howTo={table.howTo} invitation={<QrAndCode />} />
  ) : isTv ? (
    <TvLobby result={<EveningButton />} />
  ) : (
    <Lobby result={<EveningButton />} notices={<NoticesPanel />} />
  );
  const screen = table.status === 'lobby' ? lobby : <Heat key={`${table.matches[0]?.number} ${local?.takeBacks}`} />;
  return (
    <TableContext value={context}>
      <NewsNotices />
      <PackArt value={art}>
        <Joining>{table.homework ? <Homework closesAt={table.homework.closesAt}>{screen}</Homework> : screen}</Joining>
      </PackArt>
    </TableContext>
  );
});
