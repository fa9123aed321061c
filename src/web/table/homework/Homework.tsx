import { type ReactNode, useState, useSyncExternalStore } from 'react';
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
  const { table, client, isTv, names } = useTable();
  const isClosed = useSyncExternalStore(everyTick, () => client.now() >= closesAt);
  const [lastName, setLastName] = useState<string | null>(null);
  const name = table.seat === null ? undefined : names[table.seat];
  if (name !== undefined && name !== lastName) setLastName(name);
  if (table.isOwner && !isTv) return <OwnersPage closesAt={closesAt} isClosed={isClosed} />;
  if (table.seat !== null && (table.result || !isClosed)) return children;
  return (
    <PupilsPage
      closesAt={closesAt}
      isClosed={isClosed}
      moved={table.person === null && table.wish === null ? lastName : null}
    />
  );
}
