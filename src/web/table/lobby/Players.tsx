import type { ReactNode } from 'react';
import { Button } from '#ui';
import { Panel } from '../../parts/index.ts';
import { say } from '../messages/index.ts';
import { useTable, watchers } from '../parts/index.ts';
import { LeaveOutAway } from './LeaveOutAway.tsx';
import { MatchEditor, NextMatches } from './matches/index.ts';
import { ManageButton, People, Removed } from './People.tsx';
import { Seating } from './Seating.tsx';
import { Seats } from './Seats.tsx';
import { Setting } from './TableSettings.tsx';

/** Who plays next, and the host's ways of changing that. */
export function Players({ children }: { children?: ReactNode }) {
  const { table } = useTable();
  return (
    <Panel title={say('lobby.players')}>
      {table.nextMatches.length > 1 ? <Matches /> : <Seats />}
      {table.isHost && <Seating />}
      <LeaveOutAway />
      {table.isOwner && table.nextMatches.length > 1 && <SplitSettings />}
      <Removed />
      {children}
    </Panel>
  );
}

function Matches() {
  const { table } = useTable();
  function manage(id: number | null) {
    const person = table.seats.find((each) => each.id === id);
    return person && <ManageButton person={person} />;
  }
  return (
    <>
      {table.isHost ? <MatchEditor manage={manage} /> : <NextMatches besideOwnName={manage(table.person)} />}
      {watchers(table).length > 0 && <People only={watchers(table)} />}
    </>
  );
}

/** The owner's say in how a split table is dealt, and whether it is split at all. */
function SplitSettings() {
  const { act } = useTable();
  return (
    <>
      <Setting name="leadersMeet" note={say('settingNote.leadersMeet')} />
      <Button kind="quiet" icon="undo" onClick={() => act({ type: 'configure', split: false })}>
        {say('lobby.unsplit')}
      </Button>
    </>
  );
}
