/** What becomes of the server's public link, for those who must do something about it. */
import { useEffect, useState, useSyncExternalStore } from 'react';
import { Button, Sheet } from '#ui';
import { tokenFor } from '../../device/index.ts';
import { CopyLink, checkReach, notify, OneLineForm, type Reach, readAddress, useReach } from '../../parts/index.ts';
import { appAddress, href, Store } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { Banner } from './Banner.tsx';
import { useTable } from './TableContext.ts';

/** It outlasts the screen, since each game draws its banners anew. */
const dismissed = new Store<Reach | null>(null);

export function LinkBanner() {
  const { table, connection } = useTable();
  const reach = useReach();
  const isDismissed = useSyncExternalStore(dismissed.subscribe, dismissed.get) === reach;
  const isLive = connection === 'live';
  // A server that comes back may have been started again, in order to share.
  useEffect(() => {
    if (isLive) checkReach();
  }, [isLive]);

  const { share, lastLink, isNewLink } = reach;
  const isDown = share?.status === 'down';
  if (lastLink === appAddress()) return isDown && !isLive ? <CutOff /> : null;
  if (!table.isHost || !isLive || isDismissed || !(isDown || isNewLink)) return null;
  return (
    <Banner text={isDown ? say('publicLink.down') : say('publicLink.new')} isAlarm={isDown}>
      {isNewLink && <CopyLink link={() => lastLink + href('table', table.id)} />}
      <Button onClick={() => dismissed.set(reach)}>{say('publicLink.dismiss')}</Button>
    </Banner>
  );
}

/** To a browser, a new link is a new site, which knows nothing of this seat. So the seat's key is carried across. */
function CutOff() {
  const { id, isOwner } = useTable().table;
  const [isAsking, setAsking] = useState(false);
  function moveTo(typed: string): undefined {
    const address = readAddress(typed);
    if (address === null) notify(say('publicLink.notALink'), 'refusal');
    else if (address === appAddress()) notify(say('publicLink.sameLink'), 'refusal');
    else location.assign(`${address}${href('table', id)}?key=${tokenFor(id)}`);
  }
  return (
    <Banner text={isOwner ? say('publicLink.hostCutOff') : say('publicLink.cutOff')}>
      <Button onClick={() => setAsking(true)}>{say('publicLink.useNew')}</Button>
      {isAsking && (
        <Sheet title={say('publicLink.useNew')} onClose={() => setAsking(false)}>
          <p>{say('publicLink.keepsSeat')}</p>
          <OneLineForm
            label={say('publicLink.typed')}
            action={say('publicLink.go')}
            inputMode="url"
            autoCapitalize="none"
            isMain
            onSubmit={moveTo}
          />
        </Sheet>
      )}
    </Banner>
  );
}
