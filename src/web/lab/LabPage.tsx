import { type FormEvent, useDeferredValue, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { at, checkSize, inWords, type Language, Refusal, reader, within } from '#base';
import type { Game } from '#engine';
import { experimentFindings, type Findings, runExperiment, studyRecords } from '#lab';
import { Button, useReader, useStored } from '#ui';
import { Page, Row, Select } from '../parts/index.ts';
import { useRoom, useShell } from '../shell/index.ts';
import styles from './Lab.module.css';
import { Mistake } from './Mistake.tsx';
import { say } from './messages/index.ts';
import { PlanFields } from './PlanFields.tsx';
import { Progress } from './Progress.tsx';
import { experimentOf, firstPlan, mistakesIn, type Plan, paperOf } from './plan.ts';
import { Report } from './Report.tsx';
import { useRun } from './useRun.ts';

interface SavedForm {
  readonly game?: string;
  readonly plans: Readonly<Record<string, Plan>>;
}

/** Findings are in words, so they are found again, without playing again, for a reader of another language. */
type Finder = () => Promise<Findings>;

/** Outlives the page, so that a designer who goes off to play a variant comes back to the report. */
let last: { readonly find: Finder; readonly findings: Findings; readonly language: Language } | undefined;

const PROGRAM = 'paravent';

export default function LabPage() {
  const { boxes } = useShell();
  const [form, setForm] = useStored<SavedForm>('lab', { plans: {} });
  const [findings, setFindings] = useState(last?.findings);
  const { language } = useReader();
  // Half-typed values are no mistakes, so nothing is marked until a run has been refused.
  const [isChecking, setChecking] = useState(false);
  const [failure, setFailure] = useState<string>();
  const { id } = boxes.find((box) => box.id === form.game) ?? at(boxes, 0);
  // The form stays, and keeps the focus, while another game loads.
  const { game } = useRoom(useDeferredValue(id));
  const plan = form.plans[game.id] ?? firstPlan(game);
  const mistakes = isChecking ? mistakesIn(game, plan) : null;
  const { progress, start, cancel } = useRun();
  const picker = useRef<HTMLInputElement>(null);

  function change(changes: Partial<SavedForm>): void {
    setForm({ ...form, ...changes });
    setFailure(undefined);
  }

  // biome-ignore lint/correctness/useExhaustiveDependencies: only a change of language calls for new words
  useEffect(() => {
    if (last && last.language !== language) show(last.find);
  }, [language]);

  async function show(finder: Finder | Promise<Finder | undefined>): Promise<void> {
    setFailure(undefined);
    try {
      const find = await finder;
      if (find) last = { find, findings: await find(), language: reader().language };
      setFindings(last?.findings);
    } catch (error) {
      if (!(error instanceof Refusal)) console.error(error);
      setFailure(error instanceof Refusal ? inWords(error.text) : say('page.broke'));
    }
  }

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const isRefused = mistakesIn(game, plan) !== null;
    flushSync(() => setChecking(isRefused));
    if (isRefused) event.currentTarget.querySelector<HTMLElement>('[aria-invalid]')?.focus();
    else show(play());
  }

  const play = () =>
    start(async (run) => {
      const experiment = experimentOf(game, plan, paperOf(game, plan));
      const totals = await runExperiment(game, experiment, run);
      return async () => {
        const paper = paperOf(game, plan);
        return experimentFindings(game, experiment, totals, PROGRAM, paper && { ...paper, file: 'scores.txt' });
      };
    });

  function measure({ target }: { target: HTMLInputElement }): void {
    const files = [...(target.files ?? [])];
    if (files.length > 0) show(() => studyFiles(game, files));
    target.value = '';
  }

  return (
    <Page title={say('page.title')}>
      <p>{say('page.pitch')}</p>
      <form className={styles.form} onSubmit={submit}>
        <PlanFields
          game={game}
          plan={plan}
          mistakes={mistakes}
          onChange={(changes) => change({ plans: { ...form.plans, [game.id]: { ...plan, ...changes } } })}
        >
          <Select
            label={say('plan.game')}
            value={id}
            choices={boxes.map((box) => ({ value: box.id, label: box.title }))}
            onChange={(chosen) => change({ game: chosen })}
          />
        </PlanFields>
        <Mistake text={mistakes?.whole ?? failure} />
        {progress === null ? (
          <Row>
            <Button type="submit" kind="main" icon="play">
              {say('page.run')}
            </Button>
            <Button onClick={() => picker.current?.click()}>{say('page.records')}</Button>
          </Row>
        ) : (
          <Progress label={say('page.playing')} fraction={progress}>
            <Button autoFocus onClick={cancel}>
              {say('page.cancel')}
            </Button>
          </Progress>
        )}
      </form>
      <input ref={picker} type="file" accept=".json,application/json" multiple hidden onChange={measure} />
      {findings && <Report findings={findings} />}
    </Page>
  );
}

function studyFiles(game: Game, files: readonly File[]): Promise<Findings> {
  const records = files.map((file) => ({
    name: file.name,
    async read() {
      within(file.name, () => checkSize(file.size));
      return new Uint8Array(await file.arrayBuffer());
    },
  }));
  return studyRecords(game, records, [PROGRAM, 'lab', game.id, '--from', '.']);
}
