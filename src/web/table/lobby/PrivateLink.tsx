/** The owner's way to be the owner on another device too. */
import { useState } from 'react';
import { Button, Sheet } from '#ui';
import { tokenFor } from '../../device/index.ts';
import { CopyLink, Note, useAddresses } from '../../parts/index.ts';
import { href } from '../../shell/index.ts';
import { say } from '../messages/index.ts';
import { useTable } from '../parts/index.ts';
import { LargeQrCode } from './Invite.tsx';

function usePrivateLink(): () => string {
  const { id } = useTable().table;
  const { address } = useAddresses();
  return () => `${address}${href('table', id)}?key=${tokenFor(id)}`;
}

export function PrivateLink() {
  return (
    <div>
      <CopyLink label={say('host.privateLink')} link={usePrivateLink()} />
      <Note>{say('host.privateNote')}</Note>
    </div>
  );
}

/** This screen may be the projector's, so the code is shown only after a warning. */
export function PrivateQrButton() {
  const link = usePrivateLink();
  const [stage, setStage] = useState<'closed' | 'warned' | 'shown'>('closed');
  return (
    <>
      <Button icon="lock" onClick={() => setStage('warned')}>
        {say('host.ownPhone')}
      </Button>
      {stage !== 'closed' && (
        <Sheet title={say('host.ownPhone')} onClose={() => setStage('closed')}>
          <p>{say('host.qrWarning')}</p>
          {stage === 'shown' ? (
            <LargeQrCode text={link()} />
          ) : (
            <Button kind="main" onClick={() => setStage('shown')}>
              {say('host.showQr')}
            </Button>
          )}
          <PrivateLink />
        </Sheet>
      )}
    </>
  );
}
