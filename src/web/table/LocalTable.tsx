import { useCallback, useEffect } from 'react';
import { openLocalTable } from '../link/local-tables.ts';
import { Loading } from '../parts/Message.tsx';
import { useShell } from '../shell/shell.ts';
import { useLoaded } from '../shell/useLoaded.ts';
import { Table } from './Table.tsx';

export default function LocalTable({ id }: { id: string }) {
  const shell = useShell();
  const link = useLoaded(useCallback(() => openLocalTable(shell, id), [shell, id]));
  useEffect(() => () => link?.close(), [link]);
  return link ? <Table link={link} isTv={false} /> : <Loading />;
}
