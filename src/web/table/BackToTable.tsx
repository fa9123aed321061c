import { useEffect, useState } from 'react';
import { LinkButton } from '#ui';
import { RemoteClient } from '../client/index.ts';
import { visitTo } from '../device/index.ts';
import { href } from '../shell/index.ts';
import { say } from './messages/index.ts';
import { Banner } from './parts/index.ts';

/** Somebody who is looking back over a game has not left its table. They keep their place, and are called back. */
export default function BackToTable({ id }: { id: string }) {
  const [isCalled, setCalled] = useState(false);
  useEffect(() => {
    const visit = visitTo(id);
    if (!visit?.part) return;
    const client = new RemoteClient(id, visit.token, false);
    client.state.subscribe(() => {
      const { table } = client.state.get();
      setCalled(table?.status === 'playing' && table.seat !== null);
    });
    return () => client.close();
  }, [id]);
  if (!isCalled) return null;
  return (
    <Banner text={say('join.hasBegun')}>
      <LinkButton kind="main" href={href('table', id)}>
        {say('join.toTable')}
      </LinkButton>
    </Banner>
  );
}
