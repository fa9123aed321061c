import { useCallback, useState } from 'react';
import type { GameRecord } from '#engine';
import { Button, Sheet } from '#ui';
import { CopyLink, Row, useAddresses } from '../parts/index.ts';
import { pack, publicSource } from '../records/index.ts';
import { href, useLoaded } from '../shell/index.ts';
import { say } from './messages/index.ts';

/** Chat apps cut a message at about 2,000 characters. */
const LONGEST_LINK = 1950;

interface SharedLink {
  readonly text: string;
  readonly kind: 'whole' | 'table' | 'too-long';
}

/**
 * A link that holds the record is best where it fits: it outlasts the table, and does not show strangers the way to it.
 * `undefined` until it is made.
 */
export function useSharedLink(record: GameRecord, source: string): SharedLink | undefined {
  const { address } = useAddresses();
  return useLoaded(
    useCallback(async (): Promise<SharedLink> => {
      const whole = address + href('replay', 'link', await pack(record));
      if (whole.length <= LONGEST_LINK) return { text: whole, kind: 'whole' };
      const short = await publicSource(source);
      return short ? { text: address + href('replay', short), kind: 'table' } : { text: whole, kind: 'too-long' };
    }, [address, record, source]),
  );
}

export function ShareReplay({ link, onDownload }: { link: SharedLink | undefined; onDownload(): void }) {
  const [isOffering, setOffering] = useState(false);
  if (link && link.kind !== 'too-long') return <CopyLink link={() => link.text} />;
  return (
    <>
      <Button icon="link" disabled={!link} onClick={() => setOffering(true)}>
        {say('share.copy')}
      </Button>
      {link && isOffering && (
        <Sheet title={say('share.tooLong')} onClose={() => setOffering(false)}>
          <p>{say('share.sendFile')}</p>
          <Row>
            <Button kind="main" icon="download" onClick={onDownload}>
              {say('share.downloadFile')}
            </Button>
            <CopyLink link={() => link.text} />
          </Row>
        </Sheet>
      )}
    </>
  );
}
