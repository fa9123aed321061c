import { type ReactNode, useSyncExternalStore } from 'react';
import type { TableView } from '#table';
import { useTable } from '../parts/index.ts';
import { OwnersPage } from './OwnersPage.tsx';
import { PupilsPage } from './PupilsPage.tsx';

const TICK_MILLISECONDS = 500;

function everyTick(onTick: () => void): () => void {
  const timer = setInterval(onTick, TICK_MILLISECONDS);
  return () => clearInterval(timer);
}

interface Props extends Pick<NonNullable<TableView['homework']>, 'closesAt'> {
  /** The pupil's own match. It stays on show once it is over, even after the closing date. */
  readonly children: ReactNode;
}

export function Homework({ closesAt, children }: Props) {
  const { table, client, isTv } = useTable();
  const isClosed = useSyncExternalStore(everyTick, () => client.now() >= closesAt);
  if (table.isOwner && !isTv) return <OwnersPage closesAt={closesAt} isClosed={isClosed} />;
  if (table.seat !== null && (table.result || !isClosed)) return children;
  return <PupilsPage closesAt={closesAt} isClosed={isClosed} />;
}
