import { Button, LinkButton, Sheet } from '#ui';
import { Confirm, Note, Panel, PreferenceFields, Row } from '../../parts/index.ts';
import { href } from '../../shell/index.ts';
import { Invite, People, Removed, TableSettings } from '../lobby/index.ts';
import { say } from '../messages/index.ts';
import { Leave, NewsLines, newsAt, useTable } from '../parts/index.ts';
import type { LogLine } from './useLog.ts';

const EXTRA_SECONDS = 30;
const LINES_SHOWN = 12;
const NEWS_SHOWN = 6;

interface Props {
  readonly log: readonly LogLine[];
  onRepeatReveal(): void;
  onClose(): void;
}

export function Menu({ log, onRepeatReveal, onClose }: Props) {
  const context = useTable();
  const { table, room, local } = context;
  const isPlaying = table.status === 'playing';
  return (
    <Sheet title={say('table.menu')} onClose={onClose}>
      {table.isHost && isPlaying && <HostControls onDone={onClose} />}
      <Panel title={say('lobby.players')}>
        <People />
        <Removed />
      </Panel>
      <Panel title={say('table.log')}>
        {isPlaying && room.hasReveal?.(table.view) && (
          <Button onClick={onRepeatReveal}>{say('table.lastReveal')}</Button>
        )}
        {log.length === 0 && <Note>{say('table.emptyLog')}</Note>}
        {log.slice(-LINES_SHOWN).map(({ number, text }) => (
          <p key={number}>{text}</p>
        ))}
      </Panel>
      {newsAt(context).length > 0 && (
        <Panel title={say('table.news')}>
          <NewsLines count={NEWS_SHOWN} />
        </Panel>
      )}
      <Invite />
      <Panel title={say('table.settings')}>
        <PreferenceFields />
        {table.isOwner && !local && <TableSettings />}
      </Panel>
      <Row>
        <LinkButton href={href()}>{say('table.home')}</LinkButton>
        <Leave />
      </Row>
    </Sheet>
  );
}

function HostControls({ onDone }: { onDone(): void }) {
  const { table, local, act } = useTable();
  const { phase, paused } = table;
  const mayEnd = table.isOwner || table.hasOwnerLeft;
  const order = (action: Parameters<typeof act>[0]) => () => {
    act(action);
    onDone();
  };
  return (
    <Panel title={say('host.title')}>
      <Row>
        <Button icon={paused ? 'play' : 'pause'} onClick={order({ type: paused ? 'resume' : 'pause' })}>
          {paused ? say('host.resume') : say('host.pause')}
        </Button>
        {(table.deadline ?? paused?.secondsLeft) != null && (
          <Button onClick={order({ type: 'add-time', phase, seconds: EXTRA_SECONDS })}>
            {say('host.addTime', { seconds: EXTRA_SECONDS })}
          </Button>
        )}
        {!local && !paused && <Button onClick={order({ type: 'go-on', phase })}>{say('host.goOn')}</Button>}
        {mayEnd && (
          <Confirm action={say('host.end')} warning={say('host.endWarning')} onConfirm={order({ type: 'end' })} />
        )}
      </Row>
    </Panel>
  );
}
