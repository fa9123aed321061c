import { useDeferredValue, useRef, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import { at } from '../../engine/lists.ts';
import { type Findings, trialFindings } from '../../lab/findings.ts';
import { studyRecords } from '../../lab/playtests.ts';
import { runTrial } from '../../lab/trial.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../parts/Fields.tsx';
import { notifyFailure } from '../parts/notices.ts';
import { Page, Row } from '../parts/Page.tsx';
import { useRoom, useShell } from '../shell.ts';
import { say } from '../wording.ts';
import styles from './Lab.module.css';
import { PlanFields } from './PlanFields.tsx';
import { Progress } from './Progress.tsx';
import { experimentOf, firstPlan, type Plan } from './plan.ts';
import { Report } from './Report.tsx';
import { useRun } from './useRun.ts';
import { sayLab } from './wording.ts';

interface Bench {
  readonly game?: string;
  readonly plans: Readonly<Record<string, Plan>>;
  readonly findings?: Findings;
}

/** Outlives the page, so that a designer who goes off to play a variant comes back to the report. */
let lastBench: Bench = { plans: {} };

const PROGRAM = say.name.toLowerCase();

export default function LabPage() {
  const { boxes } = useShell();
  const [bench, setBench] = useState(lastBench);
  const id = bench.game ?? at(boxes, 0).id;
  // The form stays, and keeps the focus, while another game loads.
  const { game } = useRoom(useDeferredValue(id));
  const plan = bench.plans[game.id] ?? firstPlan(game);
  const { progress, start, cancel } = useRun();
  const picker = useRef<HTMLInputElement>(null);

  function change(changes: Partial<Bench>): void {
    lastBench = { ...lastBench, ...changes };
    setBench(lastBench);
  }

  function show(finding: Promise<Findings | undefined>): void {
    finding.then((findings) => findings && change({ findings }), notifyFailure);
  }

  const play = () =>
    start(async (run) => {
      const experiment = experimentOf(game, plan);
      return trialFindings(game, experiment, await runTrial(game, experiment, run), PROGRAM);
    });

  function measure({ target }: { target: HTMLInputElement }): void {
    if (target.files?.length) show(studyFiles(game, [...target.files]));
    target.value = '';
  }

  return (
    <Page title={say.front.lab}>
      <p>{sayLab.pitch}</p>
      <form
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          show(play());
        }}
      >
        <PlanFields
          game={game}
          plan={plan}
          onChange={(changes) => change({ plans: { ...bench.plans, [game.id]: { ...plan, ...changes } } })}
        >
          <Select
            label={sayLab.game}
            value={id}
            choices={boxes.map((box) => ({ value: box.id, label: box.title }))}
            onChange={(chosen) => change({ game: chosen })}
          />
        </PlanFields>
        {progress === null ? (
          <Row>
            <Button type="submit" kind="main" icon="play">
              {sayLab.run}
            </Button>
            <Button onClick={() => picker.current?.click()}>{sayLab.records}</Button>
          </Row>
        ) : (
          <Progress label={sayLab.playing} fraction={progress}>
            <Button autoFocus onClick={cancel}>
              {say.cancel}
            </Button>
          </Progress>
        )}
      </form>
      <input ref={picker} type="file" accept=".json,application/json" multiple hidden onChange={measure} />
      {bench.findings && <Report findings={bench.findings} />}
    </Page>
  );
}

function studyFiles(game: Game, files: readonly File[]): Promise<Findings> {
  const records = files.map((file) => ({
    name: file.name,
    read: async () => new Uint8Array(await file.arrayBuffer()),
  }));
  return studyRecords(game, records, [PROGRAM, 'lab', game.id, '--from', '.']);
}
