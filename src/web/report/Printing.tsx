import { memo, useEffect, useState } from 'react';
import { Button, Sheet } from '#ui';
import { Note } from '../parts/index.ts';
import { say } from './messages/index.ts';
import { PupilPage } from './PupilPage.tsx';
import type { Pupil } from './pupils.ts';
import styles from './Report.module.css';
import type { Report } from './report.ts';

interface Props {
  readonly report: Report;
  /** What the report is of, and when it was made. */
  readonly dateline: string;
}

/** Asks how much to print, and answers with the pupils who get a page. */
export function PrintButton({ report, onPrint }: { report: Report; onPrint(pupils: readonly Pupil[]): void }) {
  const [isAsking, setAsking] = useState(false);
  const starters = report.pupils.filter(({ progress }) => progress !== 'absent' && progress !== 'joined');
  function choose(pupils: readonly Pupil[]): void {
    setAsking(false);
    onPrint(pupils);
  }
  return (
    <>
      <Button icon="print" onClick={() => setAsking(true)}>
        {say('print.open')}
      </Button>
      {isAsking && (
        <Sheet title={say('print.open')} onClose={() => setAsking(false)}>
          <Button kind="main" onClick={() => choose([])}>
            {say('print.class')}
          </Button>
          <Button onClick={() => choose(starters)}>{say('print.pupils')}</Button>
        </Sheet>
      )}
    </>
  );
}

/** Adds pupils' pages to the paper, and prints. They hold hundreds of boards, so they are drawn one by one. */
export function PrintRun({ pupils, ...page }: Props & { readonly pupils: readonly Pupil[] }) {
  const [drawn, setDrawn] = useState(0);
  useEffect(() => {
    const timer = setTimeout(() => (drawn < pupils.length ? setDrawn(drawn + 1) : print()));
    return () => clearTimeout(timer);
  }, [drawn, pupils.length]);
  return (
    <>
      {drawn < pupils.length && (
        <progress className={styles.drawing} aria-label={say('print.drawing')} value={drawn} max={pupils.length} />
      )}
      {pupils.slice(0, drawn).map((pupil) => (
        <Leaf key={pupil.id} {...page} pupil={pupil} />
      ))}
    </>
  );
}

const Leaf = memo(({ report, dateline, pupil }: Props & { readonly pupil: Pupil }) => (
  <article className={styles.leaf}>
    <h2>
      <bdi translate="no">{pupil.name}</bdi>
    </h2>
    <Note>{dateline}</Note>
    <PupilPage report={report} pupil={pupil} />
  </article>
));
