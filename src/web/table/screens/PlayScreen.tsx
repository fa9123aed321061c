import { inWords } from '#base';
import type { GameMove } from '#engine';
import type { Request } from '#table';
import { Button, LinkButton, type PlayProps } from '#ui';
import { href } from '../../shell/index.ts';
import { Desk, hasDesk } from '../desk/index.ts';
import { say } from '../messages/index.ts';
import {
  Banner,
  botSeats,
  isMuted,
  isSelfPaced,
  ResumeButtons,
  type TableContext,
  usePending,
  useTable,
} from '../parts/index.ts';
import { Cover, Screen } from './Screen.tsx';

/** The game's own screen, unless something must cover it. */
export function PlayScreen() {
  const context = useTable();
  const pending = usePending();
  const { table, room, client, local, names } = context;
  const lesson = local?.mode === 'learn' ? room.lesson : undefined;

  if (hasDesk(context)) return <Desk play={playProps(context, pending)} Screen={Screen} />;
  if (table.paused) {
    return (
      <Cover title={say('table.paused')}>{table.isHost ? <ResumeButtons /> : <p>{say('table.pausedNote')}</p>}</Cover>
    );
  }
  if (local && local.handTo !== null) {
    const name = names[local.handTo] ?? '';
    return (
      <Cover key={name} title={say('table.handTo', { name })}>
        <Button kind="main" onClick={() => client.uncover?.()}>
          {say('table.uncover', { name })}
        </Button>
      </Cover>
    );
  }
  if (lesson?.isOver?.(table.view)) {
    return (
      <Cover title={say('table.lessonOver')}>
        <LinkButton kind="main" href={href('solo', table.game)}>
          {say('table.playForReal')}
        </LinkButton>
      </Cover>
    );
  }

  const props = playProps(context, pending);
  const tip = local?.mode === 'daily' ? room.daily?.tip?.(table.view) : lesson?.tip(table.view, props.draft);
  return (
    <>
      {tip && <Banner icon="hint" label={say('table.tip')} text={inWords(tip)} isTall={lesson !== undefined} />}
      <Screen key={table.seat}>{table.seat === null ? <room.Stage {...props} /> : <room.Play {...props} />}</Screen>
    </>
  );
}

/** Requests that are still on their way count as made, so that a player's own moves show at once. */
function playProps(
  { table, client, local, names, act }: TableContext,
  pending: readonly Request[],
): PlayProps<unknown, GameMove> {
  const { phase, view, waitingFor, ready, isHost, loan } = table;
  const unanswered = (type: 'move' | 'draft') =>
    pending.flatMap((request) => (request.type === type && request.phase === phase ? [request.move as GameMove] : []));
  const drafts = unanswered('draft');
  return {
    view,
    names,
    phase,
    waitingFor,
    clock: { deadline: table.deadline, now: client.now },
    ready,
    isHost,
    loan,
    bots: botSeats(table),
    isReadAlong: table.settings.readAlong,
    isMuted: isMuted(table),
    draft: drafts.length > 0 ? (drafts.at(-1) ?? null) : table.draft,
    pending: unanswered('move'),
    onMove: (move) => client.send({ type: 'move', phase, move }),
    onDraft: (move) => client.send({ type: 'draft', phase, move }),
    onLend: (to) => act({ type: 'lend', to }),
    onGoOn: isSelfPaced({ table, local }) ? () => act({ type: 'go-on', phase }) : undefined,
  };
}
