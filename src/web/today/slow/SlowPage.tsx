import { useState } from 'react';
import { HostButton, hostTable, YourTables } from '../../home/index.ts';
import { LinkWarning } from '../../lasting-link/index.ts';
import { Loading, Note, Page, Select } from '../../parts/index.ts';
import { href, serverInfo, useLoaded, useShell } from '../../shell/index.ts';
import { PaceField } from '../../slow/index.ts';
import { say } from './messages/index.ts';
import styles from './SlowPage.module.css';

const USUAL_HOURS = 24;

/** Lists this device's slow tables, and opens a new one. */
export default function SlowPage() {
  const boxes = useShell().boxes.filter(({ needsPresence }) => !needsPresence);
  const server = useLoaded(serverInfo);
  const [game, setGame] = useState(boxes[0]?.id ?? '');
  const [slowHours, setHours] = useState<number | null>(USUAL_HOURS);
  if (server === undefined) return <Loading />;
  return (
    <Page title={say('title')} back={href('today')}>
      <div className={styles.form}>
        <YourTables hasServer={!!server} onlySlow />
        <p>{say('pitch')}</p>
        {server ? (
          <>
            <LinkWarning purpose="slow" />
            <Select
              label={say('game')}
              value={game}
              choices={boxes.map(({ id, title }) => ({ value: id, label: title }))}
              onChange={setGame}
            />
            <PaceField hours={slowHours} onChange={setHours} />
            <HostButton
              action={say('open')}
              needsKey={server.needsKey}
              host={(key) => hostTable({ game, slowHours }, key)}
            />
          </>
        ) : (
          <Note>{say('noServer')}</Note>
        )}
      </div>
    </Page>
  );
}
