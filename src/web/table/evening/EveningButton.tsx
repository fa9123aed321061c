import { useState } from 'react';
import { Button, Sheet } from '#ui';
import { Note, notifyFailure, Panel, Row } from '../../parts/index.ts';
import { downloadCsv } from '../../records/index.ts';
import { useTable } from '../parts/index.ts';
import { CarryOnButton, EndButton } from './HostActions.tsx';
import { MatchList } from './matches/index.ts';
import { say } from './messages/index.ts';
import { PictureButton } from './picture/index.ts';
import { Honours, Podium, stepsOf, useHonours, verdictOf } from './podium/index.ts';
import { rowsOf, Standings, sheetOf } from './standings/index.ts';

interface Props {
  readonly kind?: 'plain' | 'quiet';
}

/** The way to all that has been played at the table, from anywhere. There is none until a match has finished. */
export function EveningButton({ kind }: Props) {
  const { table, local } = useTable();
  const [isOpen, setOpen] = useState(false);
  const { isOver } = table.evening;
  const hasResults = (table.matches[0]?.number ?? 1) > 1 || table.matches.some(({ result }) => result);
  if (local || !hasResults) return null;
  const title = say('evening.results');
  return (
    <>
      <Button kind={kind} icon={kind === 'quiet' ? undefined : 'crown'} onClick={() => setOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {isOver && <Winners />}
          <Panel title={isOver ? say('standings.final') : say('standings.title')}>
            <Standings />
            <Note>{say('standings.scoring')}</Note>
            <Row>
              <CsvButton />
              {table.status === 'lobby' && (isOver ? <CarryOnButton /> : <EndButton />)}
            </Row>
          </Panel>
          <MatchList />
        </Sheet>
      )}
    </>
  );
}

function Winners() {
  const steps = stepsOf(rowsOf(useTable().table.evening));
  const honours = useHonours();
  return (
    <Panel title={verdictOf(steps)}>
      <Podium steps={steps} />
      <PictureButton honours={honours} />
      <Honours honours={honours ?? []} />
    </Panel>
  );
}

function CsvButton() {
  const rows = rowsOf(useTable().table.evening);
  const save = () => downloadCsv('evening-standings.csv', sheetOf(rows)).catch(notifyFailure);
  return (
    <Button icon="download" disabled={rows.length === 0} onClick={save}>
      {say('csv.save')}
    </Button>
  );
}
