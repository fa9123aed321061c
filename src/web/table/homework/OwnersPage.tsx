import { useState } from 'react';
import { Button, LinkButton, Sheet } from '#ui';
import { ClosingField, closingInWords, usualClosing } from '../../homework/index.ts';
import { Confirm, Note, Page, Panel, Row } from '../../parts/index.ts';
import { href } from '../../shell/index.ts';
import { DeleteTable, ManageButton, PrivateLink, Removed } from '../lobby/index.ts';
import { Banners, useTable } from '../parts/index.ts';
import { HandOut } from './HandOut.tsx';
import styles from './Homework.module.css';
import { say } from './messages/index.ts';
import { progressOf, STAGES } from './progress.ts';

interface Props {
  readonly closesAt: number;
  readonly isClosed: boolean;
}

/** The teacher's page: the link, the date, and how far everybody has got. */
export function OwnersPage(closing: Props) {
  const { table, room } = useTable();
  return (
    <Page title={table.pack?.name ?? room.game.title} back={href('teach')}>
      <Banners />
      <div className={styles.halves}>
        <div className={styles.half}>
          <Closing {...closing} />
          {!closing.isClosed && <HandOut />}
        </div>
        <div className={styles.half}>
          <Progress />
          <PrivateLink />
          <DeleteTable />
        </div>
      </div>
    </Page>
  );
}

function Closing({ closesAt, isClosed }: Props) {
  const { client, act } = useTable();
  const [isMoving, setMoving] = useState(false);
  const when = closingInWords(closesAt);
  return (
    <Panel title={isClosed ? say('closed') : say('title')}>
      <strong role="status">{isClosed ? say('closedOn', { when }) : say('closesOn', { when })}</strong>
      <Row>
        <Button onClick={() => setMoving(true)}>{isClosed ? say('date.reopen') : say('date.move')}</Button>
        {!isClosed && (
          <Confirm
            action={say('date.closeNow')}
            warning={say('date.closeWarning')}
            onConfirm={() => act({ type: 'close-at', closesAt: Math.floor(client.now()) })}
          />
        )}
      </Row>
      {isMoving && (
        <DateSheet initial={isClosed ? usualClosing(client.now()) : closesAt} onClose={() => setMoving(false)} />
      )}
    </Panel>
  );
}

function DateSheet({ initial, onClose }: { initial: number; onClose(): void }) {
  const { client, act } = useTable();
  const [closesAt, setClosesAt] = useState<number | null>(initial);
  const isPast = closesAt !== null && closesAt <= client.now();
  const move = async () => closesAt !== null && (await act({ type: 'close-at', closesAt })) && onClose();
  return (
    <Sheet title={say('date.move')} onClose={onClose}>
      <ClosingField value={closesAt} onChange={setClosesAt} />
      {isPast && <p role="alert">{say('date.past')}</p>}
      <Button kind="main" disabled={closesAt === null || isPast} onClick={move}>
        {say('date.set')}
      </Button>
    </Sheet>
  );
}

function Progress() {
  const { table } = useTable();
  const progress = progressOf(table);
  const stages = STAGES.filter((stage) => progress[stage].length > 0);
  return (
    <Panel title={say('progress.title')}>
      <LinkButton kind="main" icon="list" href={href('report', table.id)}>
        {say('progress.report')}
      </LinkButton>
      {stages.length === 0 && <Note>{say('progress.nobody')}</Note>}
      {stages.toReversed().map((stage) => (
        <section key={stage} className={styles.stage}>
          <h3>{say(`progress.${stage}`, { count: progress[stage].length })}</h3>
          <ul className={styles.pupils}>
            {progress[stage].map(({ name, person }) => (
              <li key={name} data-stage={stage}>
                <bdi translate="no">{name}</bdi>
                {person && <ManageButton person={person} />}
              </li>
            ))}
          </ul>
        </section>
      ))}
      <Removed />
    </Panel>
  );
}
