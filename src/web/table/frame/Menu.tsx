import { isSlow } from '#table';
import { Button, LinkButton, Sheet } from '#ui';
import { Note, Panel, PreferenceFields, Row } from '../../parts/index.ts';
import { href } from '../../shell/index.ts';
import { EveningButton } from '../evening/index.ts';
import { HomeworkNote, NextPupil } from '../homework/index.ts';
import { Invite, People, PrivateLink, Removed, TableSettings } from '../lobby/index.ts';
import { say } from '../messages/index.ts';
import { NoticesPanel } from '../notices/index.ts';
import { HostControls, hasManyMatches, Leave, NewsLines, newsAt, OwnName, useTable, watchers } from '../parts/index.ts';
import { MatchPanels } from '../wall/index.ts';
import { type LogLine, wordsOf } from './useLog.ts';

const LINES_SHOWN = 12;
const NEWS_SHOWN = 6;

interface Props {
  /** `null` where the viewer must go by their memory, or no one match is on show. */
  readonly log: readonly LogLine[] | null;
  onRepeatReveal?(): void;
  onWatch?(match: number): void;
  onClose(): void;
}

export function Menu({ log, onRepeatReveal, onWatch, onClose }: Props) {
  const context = useTable();
  const { table, local } = context;
  return (
    <Sheet title={say('table.menu')} onClose={onClose}>
      {table.homework ? (
        <>
          <OwnName />
          <HomeworkNote />
          <NextPupil />
        </>
      ) : hasManyMatches(table) ? (
        <>
          <MatchPanels onWatch={onWatch} onDone={onClose} />
          {watchers(table).length > 0 && (
            <Panel title={say('lobby.guests')}>
              <People only={watchers(table)} />
            </Panel>
          )}
          <Removed />
        </>
      ) : (
        <>
          {table.isHost && table.status === 'playing' && (
            <Panel title={say('host.title')}>
              <HostControls onDone={onClose} />
            </Panel>
          )}
          <Panel title={say('lobby.players')}>
            <People />
            <Removed />
          </Panel>
        </>
      )}
      {log && (
        <Panel title={say('table.log')}>
          {onRepeatReveal && <Button onClick={onRepeatReveal}>{say('table.lastReveal')}</Button>}
          {log.length === 0 && <Note>{say('table.emptyLog')}</Note>}
          {log.slice(-LINES_SHOWN).map((line) => (
            <p key={line.number}>{wordsOf(line)}</p>
          ))}
        </Panel>
      )}
      {newsAt(context).length > 0 && (
        <Panel title={say('table.news')}>
          <NewsLines count={NEWS_SHOWN} />
        </Panel>
      )}
      <NoticesPanel />
      {!table.homework && <EveningButton />}
      {!table.homework && <Invite />}
      <Panel title={say('table.settings')}>
        <PreferenceFields />
        {table.isOwner && !local && <TableSettings />}
        {!table.isOwner && isSlow(table) && table.seat !== null && <PrivateLink />}
      </Panel>
      <Row>
        <LinkButton href={href()}>{say('table.home')}</LinkButton>
        <Leave />
      </Row>
    </Sheet>
  );
}
