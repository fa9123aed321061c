import { useState } from 'react';
import { isSlow } from '#table';
import { Button, Sheet } from '#ui';
import { Note, Panel, Row } from '../../parts/index.ts';
import { PrivateLink } from '../lobby/index.ts';
import { Banner, isOwnTurn, type TableContext, useTable } from '../parts/index.ts';
import type { Obstacle } from './browser.ts';
import { say } from './messages/index.ts';
import styles from './Notices.module.css';
import { useNotices } from './useNotices.ts';

/** A device is offered notices only once it is somebody's, so an installed app must bring its seat across first. */
function mayBeTold({ table, isTv }: TableContext): boolean {
  return isSlow(table) && !isTv && (table.wish === 'play' || table.seat !== null);
}

/** For the lobby and the menu. */
export function NoticesPanel() {
  return (
    mayBeTold(useTable()) && (
      <Panel title={say('title')}>
        <Choice />
      </Panel>
    )
  );
}

function Choice() {
  const { state, obstacle, isBusy, turnOn, turnOff } = useNotices(useTable().table.id);
  if (obstacle) return <Explanation obstacle={obstacle} />;
  const isOn = state === 'on';
  return (
    <>
      <div role="status">
        {state !== undefined && state !== 'declined' && <Note>{isOn ? say('isOn') : say('isLost')}</Note>}
      </div>
      <Row>
        <Button data-meaning={state} disabled={isBusy} onClick={isOn ? turnOff : turnOn}>
          {isOn ? say('turnOff') : say('turnOn')}
        </Button>
      </Row>
    </>
  );
}

function Explanation({ obstacle }: { obstacle: Obstacle }) {
  const { code } = useTable().table;
  return (
    <>
      <p>{say(`obstacle.${obstacle}`)}</p>
      {obstacle === 'uninstalled' && (
        <ol className={styles.steps}>
          <li>{say('install.copy')}</li>
          <li>{say('install.add')}</li>
          <li>{say('install.paste')}</li>
        </ol>
      )}
      {(obstacle === 'uninstalled' || obstacle === 'unsupported') && <PrivateLink />}
      {obstacle === 'uninstalled' && code && <Note>{say('install.code', { code })}</Note>}
    </>
  );
}

/** Above the game, until it is answered. It takes no room from a turn. */
export function NoticesOffer() {
  const context = useTable();
  return mayBeTold(context) && !context.table.result && <Offer isQuiet={isOwnTurn(context)} />;
}

function Offer({ isQuiet }: { isQuiet: boolean }) {
  const { state, obstacle, isBusy, turnOn, turnOff } = useNotices(useTable().table.id);
  const [isExplaining, setExplaining] = useState(false);
  async function accept(): Promise<void> {
    if (!obstacle) await turnOn();
    // The answer may have been "Block", which is an obstacle too.
    setExplaining(true);
  }
  if (isExplaining && obstacle) {
    return (
      <Sheet title={say('title')} onClose={() => setExplaining(false)}>
        <Explanation obstacle={obstacle} />
      </Sheet>
    );
  }
  if (isQuiet || state === 'declined' || (state === 'on' && !obstacle)) return null;
  return (
    <Banner text={state === undefined ? say('offer') : say('isLost')}>
      <Button kind="main" disabled={isBusy} onClick={accept}>
        {state === undefined ? say('accept') : say('renew')}
      </Button>
      <Button kind="quiet" icon="close" aria-label={say('decline')} disabled={isBusy} onClick={turnOff} />
    </Banner>
  );
}
