import { useEffect, useState } from 'react';
import { LinkButton } from '#ui';
import { RemoteClient } from '../client/index.ts';
import { visitTo } from '../device/index.ts';
import { href } from '../shell/index.ts';
import { say } from './messages/index.ts';
import { Banner, hasManyMatches, isUnderWay } from './parts/index.ts';

/** Somebody who is looking back over a game has not left its table. They keep their place, and are called back. */
export default function BackToTable({ id }: { id: string }) {
  const [call, setCall] = useState<'hasBegun' | 'heatOver' | null>(null);
  useEffect(() => {
    const visit = visitTo(id);
    if (!visit?.part) return;
    const client = new RemoteClient(id, visit.token, false);
    let hasWaited = false;
    client.state.subscribe(() => {
      const { table } = client.state.get();
      if (!table) return;
      hasWaited ||= table.status === 'playing' && hasManyMatches(table);
      if ((isUnderWay(table) || table.howTo) && table.seat !== null) setCall('hasBegun');
      else setCall(hasWaited && table.status === 'over' ? 'heatOver' : null);
    });
    return () => client.close();
  }, [id]);
  if (!call) return null;
  return (
    <Banner text={call === 'hasBegun' ? say('join.hasBegun') : say('join.heatOver')}>
      <LinkButton kind="main" href={href('table', id)}>
        {say('join.toTable')}
      </LinkButton>
    </Banner>
  );
}
