import { useCallback, useEffect } from 'react';
import { openLocalTable } from '../client/index.ts';
import { Loading } from '../parts/index.ts';
import { useLoaded, useShell } from '../shell/index.ts';
import { Table } from './Table.tsx';

export default function LocalTable({ id }: { id: string }) {
  const shell = useShell();
  const client = useLoaded(useCallback(() => openLocalTable(shell, id), [shell, id]));
  useEffect(() => () => client?.close(), [client]);
  return client ? <Table client={client} isTv={false} /> : <Loading />;
}
