import { useState } from 'react';
import { allOf } from '#base';
import { Button } from '#ui';
import { Note, Panel } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import { Banner, HostControls, hasManyMatches, mayWatch, numberInHeat, useTable, useWall } from '../parts/index.ts';
import { deserted, isHeldUp } from './hold-ups.ts';
import { MatchList } from './MatchList.tsx';
import { MatchSheet } from './MatchSheet.tsx';

interface Props {
  onWatch?(match: number): void;
  onDone(): void;
}

/** For the menu: what the host can do about all of the matches, and the way to each. */
export function MatchPanels({ onWatch, onDone }: Props) {
  const { table } = useTable();
  const wall = useWall() ?? [];
  const [opened, open] = useState<number | null>(null);
  const heldUp = wall.filter(isHeldUp).map(({ match }) => String(numberInHeat(table, match)));
  const isHosting = table.isHost && table.status === 'playing';

  function watch(match: number): void {
    onWatch?.(match);
    onDone();
  }

  return (
    <>
      {isHosting && (
        <Panel title={say('host.title')}>
          <HostControls heat={wall} onDone={onDone} />
        </Panel>
      )}
      <Panel title={say('match.list')}>
        {heldUp.length > 0 && <strong>{say('match.holdUps', { count: heldUp.length, numbers: allOf(heldUp) })}</strong>}
        {isHosting && <Note>{say('host.pickOne')}</Note>}
        <MatchList onPick={open} />
      </Panel>
      {opened !== null && (
        <MatchSheet
          number={opened}
          onWatch={onWatch && mayWatch(table) ? () => watch(opened) : undefined}
          onClose={() => open(null)}
        />
      )}
    </>
  );
}

/** Tells a host who is not busy playing of a match that everybody has walked away from. */
export function DesertedBanner() {
  const { table } = useTable();
  const [opened, open] = useState<number | null>(null);
  const [match] = table.isHost && mayWatch(table) ? deserted(table) : [];
  return (
    <>
      {match !== undefined && (
        <Banner
          text={
            hasManyMatches(table) ? say('match.deserted', { number: numberInHeat(table, match) }) : say('match.allAway')
          }
        >
          <Button data-meaning={match} onClick={() => open(match)}>
            {say('match.manage')}
          </Button>
        </Banner>
      )}
      {opened !== null && <MatchSheet number={opened} onClose={() => open(null)} />}
    </>
  );
}
