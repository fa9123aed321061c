import type { ReactNode } from 'react';
import { inWords } from '../../../base/catalogue/index.ts';
import type { GameMove } from '../../../engine/game.ts';
import { Button, LinkButton } from '../../../ui/parts/Button.tsx';
import type { PlayProps } from '../../../ui/room.ts';
import { Emblem } from '../../parts/Emblem.tsx';
import { href } from '../../shell/route.ts';
import styles from '../frame/Frame.module.css';
import { Banner } from '../parts/Banners.tsx';
import { botSeats, type Place, usePlace } from '../parts/place.ts';
import { say } from '../parts/wording.ts';
import { useFocusOnArrival } from './useFocusOnArrival.ts';

/** The game's own screen, unless something must cover it. */
export function PlayScreen() {
  const place = usePlace();
  const { table, room, link, local, names, act } = place;
  const lesson = local?.mode === 'learn' ? room.lesson : undefined;

  if (table.paused) {
    return (
      <Cover title={say.table.paused}>
        {table.isHost ? (
          <Button kind="main" icon="play" onClick={() => act({ type: 'resume' })}>
            {say.host.resume}
          </Button>
        ) : (
          <p>{say.table.pausedNote}</p>
        )}
      </Cover>
    );
  }
  if (local && local.handTo !== null) {
    const name = names[local.handTo] ?? '';
    return (
      <Cover key={name} title={say.table.handTo(name)}>
        <Button kind="main" onClick={() => link.uncover?.()}>
          {say.table.uncover(name)}
        </Button>
      </Cover>
    );
  }
  if (lesson?.isOver?.(table.view)) {
    return (
      <Cover title={say.table.lessonOver}>
        <LinkButton kind="main" href={href('solo', table.game)}>
          {say.table.playForReal}
        </LinkButton>
      </Cover>
    );
  }

  const props = playProps(place);
  const tip = lesson?.tip(table.view, props.draft);
  return (
    <>
      {tip && <Banner icon="hint" label={say.table.tip} text={inWords(tip)} isTall />}
      <Screen key={table.seat}>{table.seat === null ? <room.Stage {...props} /> : <room.Play {...props} />}</Screen>
    </>
  );
}

/** The box that a game's screen fills. */
export function Screen({ children }: { children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a screen that has no controls
    <div ref={useFocusOnArrival()} className={styles.screen} tabIndex={0}>
      {children}
    </div>
  );
}

export function Cover({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div ref={useFocusOnArrival()} className={styles.cover} tabIndex={-1}>
      <Emblem />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

/** Requests that are still on their way count as made, so that a player's own moves show at once. */
function playProps({ table, link, pending, names, act }: Place): PlayProps<unknown, GameMove> {
  const { phase, view, waitingFor, ready, isHost, loan } = table;
  const unanswered = (type: 'move' | 'draft') =>
    pending.flatMap((request) => (request.type === type && request.phase === phase ? [request.move as GameMove] : []));
  const drafts = unanswered('draft');
  return {
    view,
    names,
    phase,
    waitingFor,
    ready,
    isHost,
    loan,
    bots: botSeats(table),
    draft: drafts.length > 0 ? (drafts.at(-1) ?? null) : table.draft,
    pending: unanswered('move'),
    onMove: (move) => link.send({ type: 'move', phase, move }),
    onDraft: (move) => link.send({ type: 'draft', phase, move }),
    onLend: (to) => act({ type: 'lend', to }),
  };
}
