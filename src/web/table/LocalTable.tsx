import { useCallback, useEffect } from 'react';
import { openLocalTable } from '../client/local-tables.ts';
import { Loading } from '../parts/StatusPage.tsx';
import { useShell } from '../shell/shell.ts';
import { useLoaded } from '../shell/useLoaded.ts';
import { Table } from './Table.tsx';

export default function LocalTable({ id }: { id: string }) {
  const shell = useShell();
  const client = useLoaded(useCallback(() => openLocalTable(shell, id), [shell, id]));
  useEffect(() => () => client?.close(), [client]);
  return client ? <Table client={client} isTv={false} /> : <Loading />;
}
