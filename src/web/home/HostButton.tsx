import { useState } from 'react';
import { Button, recall, remember } from '#ui';
import { say } from '../messages/index.ts';
import { notifyFailure, OneLineForm } from '../parts/index.ts';
import { goInstead } from '../shell/index.ts';

interface Props {
  readonly action: string;
  /** The server makes tables only for those who have its key. */
  readonly needsKey: boolean;
  /** Answers the new table's link. */
  host(createKey: string): Promise<string>;
}

/** Makes one table, however often it is pressed, and gives way to it. After a refusal, the page stays as it was. */
export function HostButton({ action, needsKey, host }: Props) {
  const [isBusy, setBusy] = useState(false);
  async function hostWith(key: string): Promise<boolean> {
    setBusy(true);
    try {
      const link = await host(key);
      if (key) remember('createKey', key);
      goInstead(link);
    } catch (error) {
      notifyFailure(error);
      setBusy(false);
    }
    return false;
  }
  return needsKey ? (
    <OneLineForm
      label={say('home.key')}
      action={action}
      type="password"
      initial={recall('createKey', '')}
      isMain
      onSubmit={hostWith}
    />
  ) : (
    <Button kind="main" disabled={isBusy} onClick={() => hostWith('')}>
      {action}
    </Button>
  );
}
