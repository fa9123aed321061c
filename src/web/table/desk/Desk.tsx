import { type ComponentType, type ReactNode, Suspense, useState } from 'react';
import { at } from '#base';
import type { GameMove } from '#engine';
import { Button, LinkButton, type PlayProps } from '#ui';
import { href } from '../../shell/index.ts';
import { Banner, HostControls, isMissing, type TableContext, useTable, useWall } from '../parts/index.ts';
import styles from './Desk.module.css';
import { say } from './messages/index.ts';
import { ReportButton } from './ReportButton.tsx';

/** Anything larger than a phone may be plugged into the projector. */
const MAY_BE_PROJECTED = '(min-width: 40rem) and (min-height: 30rem)';

/** The tables whose desk she has opened or hidden, for as long as this page lasts. */
const choices = new Map<string, boolean>();

export function hasDesk({ table, room }: TableContext): boolean {
  return table.isOverseer && !table.homework && room.Overview !== undefined;
}

interface Props {
  readonly play: PlayProps<unknown, GameMove>;
  /** The box that a game's screen fills. */
  readonly Screen: ComponentType<{ children: ReactNode }>;
}

/** Where an owner who reads along follows a match. On a large screen it shows only the audience's stage until she opens it. */
export function Desk({ play, Screen }: Props) {
  const { table, room, act } = useTable();
  const { id, seats, overviews } = table;
  const [isOpen, setOpen] = useState(() => choices.get(id) ?? !matchMedia(MAY_BE_PROJECTED).matches);
  const place = useWall(isOpen)?.findIndex(({ match }) => match === table.match) ?? -1;
  const overview = isOpen ? overviews?.[place] : null;
  const seatsWhere = (isSo: (seat: number) => boolean) => [...seats.keys()].filter(isSo);

  function toggle(): void {
    choices.set(id, !isOpen);
    setOpen(!isOpen);
  }

  return (
    <>
      <Banner icon="lock" text={say(isOpen ? 'warning.open' : 'warning.hidden')}>
        <Button kind={isOpen ? 'plain' : 'main'} onClick={toggle}>
          {say(isOpen ? 'hide' : 'open')}
        </Button>
        <LinkButton icon="tv" href={href('tv', id)} aria-label={say('tv')} className={styles.tv}>
          <span>{say('tv')}</span>
        </LinkButton>
      </Banner>
      <div className={styles.controls}>
        <ReportButton />
        <HostControls onDone={() => {}} />
      </div>
      {overview && room.Overview ? (
        <Screen key="overview">
          <Suspense>
            <room.Overview
              {...play}
              overview={overview}
              isPaused={table.paused !== null}
              offline={seatsWhere((seat) => isMissing(at(seats, seat)))}
              muted={seatsWhere((seat) => table.muted.includes(at(seats, seat).id))}
              onMute={(seat, muted) => act({ type: 'mute', person: at(seats, seat).id, muted })}
            />
          </Suspense>
        </Screen>
      ) : (
        <Screen>
          <room.Stage {...play} />
        </Screen>
      )}
    </>
  );
}
