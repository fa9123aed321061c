import { useCallback, useEffect, useState } from 'react';
import { Button, download, PackArt } from '#ui';
import { forgetTable, tokenFor } from '../device/index.ts';
import { Confirm, DeadEnd, Note, notifyFailure, Page, Row, StatusPage } from '../parts/index.ts';
import { api, href, tablePath, useLoaded, useRoute, useShell } from '../shell/index.ts';
import { ClassPages } from './ClassPages.tsx';
import { type Loaded, loadReport } from './load.ts';
import { say } from './messages/index.ts';
import { PrintButton, PrintRun } from './Printing.tsx';
import { PupilPage } from './PupilPage.tsx';
import type { Pupil } from './pupils.ts';
import styles from './Report.module.css';

export default function ReportPage({ id }: { id: string }) {
  const shell = useShell();
  const load = useCallback(() => loadReport(shell, id, tokenFor(id)), [shell, id]);
  const first = useLoaded(load);
  const [latest, setLatest] = useState<Loaded>();
  const [isDeleted, setDeleted] = useState(false);
  const loaded = latest ?? first;

  async function deleteTable(): Promise<void> {
    await api(tablePath(id), { method: 'DELETE', token: tokenFor(id) });
    setDeleted(true);
    await forgetTable(id, loaded?.artId);
  }

  if (isDeleted) return <DeadEnd title={say('deleted')} />;
  if (!loaded) return <StatusPage title={say('loading')} />;
  return (
    <PackArt value={loaded.art}>
      <Shown
        id={id}
        {...loaded}
        onRefresh={() => load().then(setLatest, notifyFailure)}
        onDelete={() => deleteTable().catch(notifyFailure)}
      />
    </PackArt>
  );
}

interface Props extends Loaded {
  readonly id: string;
  onRefresh(): Promise<void>;
  onDelete(): void;
}

function Shown({ id, report, subject, isHomework, theme, madeAt, onRefresh, onDelete }: Props) {
  const chosen = useRoute().query.get('pupil');
  const pupil = report.pupils.find((each) => String(each.id) === chosen);
  const [isRefreshing, setRefreshing] = useState(false);
  const [run, setRun] = useState<{ readonly number: number; readonly pupils: readonly Pupil[] } | null>(null);
  // Or it would print again on the way back from a pupil's page.
  if (pupil && run) setRun(null);
  const address = href('report', id);
  const dateline = say('dateline', { subject, madeAt: madeAt.getTime() });
  useEffect(() => {
    document.documentElement.classList.add(styles.paper ?? '');
    return () => document.documentElement.classList.remove(styles.paper ?? '');
  }, []);

  async function refresh(): Promise<void> {
    setRefreshing(true);
    await onRefresh();
    setRefreshing(false);
  }

  async function save(): Promise<void> {
    const file = await (await import('./spreadsheet.ts')).spreadsheetOf(report);
    download(say('fileName', { subject, isHomework, madeAt: madeAt.getTime() }), file, file.type);
  }

  if (pupil) {
    const printer = <Button kind="quiet" icon="print" aria-label={say('print.open')} onClick={() => print()} />;
    return (
      <Page key={pupil.id} title={pupil.name} theme={theme} back={address} tools={printer}>
        <Note>{dateline}</Note>
        <PupilPage report={report} pupil={pupil} />
      </Page>
    );
  }
  return (
    <Page title={say('title')} theme={theme} back={href('table', id)}>
      <div className={styles.top}>
        <Note>{dateline}</Note>
        <div className={styles.tools}>
          <Row>
            <Button disabled={isRefreshing} onClick={refresh}>
              {say('refresh')}
            </Button>
            <PrintButton report={report} onPrint={(pupils) => setRun({ number: (run?.number ?? 0) + 1, pupils })} />
            <Button icon="download" onClick={() => save().catch(notifyFailure)}>
              {say('spreadsheet')}
            </Button>
          </Row>
        </div>
      </div>
      <ClassPages report={report} linkTo={(each) => `${address}?pupil=${each}`} />
      {run && <PrintRun key={run.number} report={report} dateline={dateline} pupils={run.pupils} />}
      <div className={styles.deleting}>
        <Note>{say('delete.note')}</Note>
        <Confirm action={say('delete.action')} warning={say('delete.warning')} onConfirm={onDelete} />
      </div>
    </Page>
  );
}
