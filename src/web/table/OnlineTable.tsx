import { useCallback, useEffect, useState } from 'react';
import { isSlow } from '#table';
import { type ClientState, RemoteClient } from '../client/index.ts';
import { isWholeToken, noteVisit, reloadFor, tokenFor } from '../device/index.ts';
import { Loading, notify } from '../parts/index.ts';
import { goInstead, href, useRoute, useShell } from '../shell/index.ts';
import { LockedOut } from './LockedOut.tsx';
import { say } from './messages/index.ts';
import { isAgainstClock } from './parts/index.ts';
import { Table } from './Table.tsx';

interface Props {
  readonly id: string;
  readonly isTv: boolean;
}

export default function OnlineTable({ id, isTv }: Props) {
  const key = useRoute().query.get('key');
  const [isLockedOut, setLockedOut] = useState(false);
  const shutOut = useCallback(() => setLockedOut(true), []);
  const tryAgain = useCallback(() => setLockedOut(false), []);
  // The owner's private link. Its key becomes this device's, and must not stay in the address.
  useEffect(() => {
    if (key === null) return;
    if (isWholeToken(key)) noteVisit({ id, token: key });
    else notify(say('host.privateBroken'), 'refusal');
    goInstead(href('table', id));
  }, [id, key]);

  if (key !== null) return <Loading />;
  if (isLockedOut) return <LockedOut id={id} token={tokenFor(id)} onChange={tryAgain} />;
  return <Connected id={id} isTv={isTv} onLockedOut={shutOut} />;
}

function Connected({ id, isTv, onLockedOut }: Props & { onLockedOut(): void }) {
  const { build } = useShell();
  const [client, setClient] = useState<RemoteClient | null>(null);

  useEffect(() => {
    const token = tokenFor(id);
    const opened = new RemoteClient(id, token, isTv);
    let noted = '';
    opened.state.subscribe(() => {
      const state = opened.state.get();
      const { table } = state;
      if (state.connection === 'locked') return onLockedOut();
      if (build && state.serverBuild && state.serverBuild !== build && canReload(state))
        reloadFor(state.serverBuild, () => canReload(opened.state.get()));
      // A TV is not told whose device it is.
      if (isTv && !table?.isHost && state.connection !== 'gone') return;

      const hasPart = table && state.connection !== 'gone' && (table.isHost || table.person !== null);
      const part = hasPart
        ? { game: table.game, pack: table.pack?.name, code: table.code, isSlow: isSlow(table) }
        : undefined;
      if ((!table && state.connection !== 'gone') || JSON.stringify(part) === noted) return;
      noted = JSON.stringify(part);
      const isGone = state.connection === 'gone';
      noteVisit({ id, token, part: part && { ...part, at: Date.now() }, ...(isGone && { taught: undefined }) });
    });
    setClient(opened);
    return () => opened.close();
  }, [id, isTv, build, onLockedOut]);

  return client ? <Table client={client} isTv={isTv} /> : <Loading />;
}

/** A reload costs a few seconds, so it waits until no clock is running. */
function canReload({ table, pending }: ClientState): boolean {
  return table !== null && !isAgainstClock(table) && pending.length === 0;
}
