import { useEffect, useState } from 'react';
import { LinkButton } from '../../ui/parts/Button.tsx';
import { visitTo } from '../device/visits.ts';
import { RemoteLink } from '../link/remote.ts';
import { href } from '../shell/route.ts';
import { Banner } from './parts/Banners.tsx';
import { say } from './parts/wording.ts';

/** Somebody who is looking back over a game has not left its table. They keep their place, and are called back. */
export default function StillThere({ id }: { id: string }) {
  const [isCalled, setCalled] = useState(false);
  useEffect(() => {
    const visit = visitTo(id);
    if (!visit?.part) return;
    const link = new RemoteLink(id, visit.token, false);
    link.state.subscribe(() => {
      const { table } = link.state.get();
      setCalled(table?.status === 'playing' && table.seat !== null);
    });
    return () => link.close();
  }, [id]);
  if (!isCalled) return null;
  return (
    <Banner text={say.join.hasBegun}>
      <LinkButton kind="main" href={href('table', id)}>
        {say.join.toTable}
      </LinkButton>
    </Banner>
  );
}
