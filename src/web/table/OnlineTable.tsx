import { useEffect, useState } from 'react';
import { reloadFor } from '../device/updates.ts';
import { noteVisit, tokenFor } from '../device/visits.ts';
import type { LinkState } from '../link/link.ts';
import { RemoteLink } from '../link/remote.ts';
import { Loading } from '../parts/Message.tsx';
import { useShell } from '../shell.ts';
import { Table } from './Table.tsx';

export default function OnlineTable({ id, isTv }: { id: string; isTv: boolean }) {
  const { build } = useShell();
  // A TV keeps this device's token so that it can be the host's, unless the token opens a seat's secrets.
  const [isAudience, setAudience] = useState(false);
  const [link, setLink] = useState<RemoteLink | null>(null);

  useEffect(() => {
    const token = tokenFor(id);
    const opened = new RemoteLink(id, isAudience ? null : token);
    let noted = '';
    opened.state.subscribe(() => {
      const state = opened.state.get();
      const { table } = state;
      if (build && state.serverBuild && state.serverBuild !== build && canReload(state)) reloadFor(state.serverBuild);
      if (isAudience) return;
      if (isTv && table && table.seat !== null) setAudience(true);

      const hasPart = table && state.connection !== 'gone' && (table.isHost || table.person !== null);
      const part = hasPart ? { game: table.game, code: table.code } : undefined;
      if ((!table && state.connection !== 'gone') || JSON.stringify(part) === noted) return;
      noted = JSON.stringify(part);
      noteVisit({ id, token, part: part && { ...part, at: Date.now() } });
    });
    setLink(opened);
    return () => opened.close();
  }, [id, isTv, isAudience, build]);

  return link ? <Table link={link} isTv={isTv} /> : <Loading />;
}

/** A reload costs a few seconds, so it waits until no clock is running. */
function canReload({ table, pending }: LinkState): boolean {
  return table !== null && table.deadline === null && pending.length === 0;
}
