import { Button, LinkButton } from '#ui';
import { notifyFailure } from '../../parts/index.ts';
import { downloadScoreSheet } from '../../records/index.ts';
import { href } from '../../shell/index.ts';
import { ReportButton } from '../desk/index.ts';
import { leadsToStandings, offersStandings } from '../evening/index.ts';
import { NextPupil } from '../homework/index.ts';
import { say } from '../messages/index.ts';
import { useTable } from '../parts/index.ts';
import styles from './Ending.module.css';

interface Props {
  /** Where a replay finds the match. */
  readonly source: string | null;
  onStandings(): void;
}

/** Under the ending of a heat that is over. In an evening, the host's choices come after the standings. */
export function NextActions({ source, onStandings }: Props) {
  const context = useTable();
  const { table, room, client, local, act } = context;
  const isLed = leadsToStandings(context);
  if (local?.mode === 'learn') {
    return (
      <LinkButton kind="main" href={href('solo', table.game)}>
        {say('table.playForReal')}
      </LinkButton>
    );
  }
  /** If a newcomer has upset the options, the lobby is where they are put right. */
  async function rematch(): Promise<void> {
    if (!(await act({ type: 'start' }))) act({ type: 'reopen' });
  }
  const saveSheet = async () => downloadScoreSheet(room, (await client.finished(table.gameNumber)).record);
  return (
    <div className={styles.actions}>
      {local?.date && (
        <LinkButton kind="main" href={href('today', local.date, table.game)}>
          {say('result.daily')}
        </LinkButton>
      )}
      {table.homework && (
        <LinkButton kind="main" href={href()}>
          {say('table.home')}
        </LinkButton>
      )}
      {table.isHost && !isLed && (
        <>
          <Button kind="main" onClick={rematch}>
            {say('result.rematch')}
          </Button>
          <Button onClick={() => act({ type: 'reopen' })}>{say('result.lobby')}</Button>
        </>
      )}
      {offersStandings(context) && (
        <Button kind={isLed ? 'main' : 'plain'} onClick={onStandings}>
          {table.evening.isOver ? say('result.podium') : say('result.standings')}
        </Button>
      )}
      <ReportButton />
      <LookBack source={source} />
      <NextPupil />
      {table.isHost && room.scoreSheet && (
        <Button icon="download" aria-label={say('result.csv')} onClick={() => saveSheet().catch(notifyFailure)}>
          {say('result.csvInBrief')}
        </Button>
      )}
    </div>
  );
}

export function LookBack({ source }: Pick<Props, 'source'>) {
  const { room, isTv } = useTable();
  if (!source || isTv) return null;
  return (
    <>
      <LinkButton href={href('replay', source)}>{say('result.replay')}</LinkButton>
      {room.game.coach && <LinkButton href={href('review', source)}>{say('result.review')}</LinkButton>}
    </>
  );
}
