import { useEffect, useRef } from 'react';
import type { Findings } from '#lab';
import { reportFiles, reportOf } from '#lab/report/html';
import { Button, download } from '#ui';
import { Row } from '../parts/index.ts';
import { appAddress, useLoaded, useShell } from '../shell/index.ts';
import styles from './Lab.module.css';
import { say } from './messages/index.ts';

const noKits = async () => [];

/** The report that the command line writes, and its files. It takes the focus when it arrives. */
export function Report({ findings }: { findings: Findings }) {
  const section = useRef<HTMLElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const hasKit = useLoaded(useShell().loadKits ?? noKits)?.some(({ id }) => id === findings.game);
  useEffect(() => {
    // The page's own address, so that a link changes only the fragment and Back returns to this report.
    holder.current?.replaceChildren(reportOf(findings, { document, appUrl: location.href, hasKit }));
  }, [findings, hasKit]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each new report takes the focus
  useEffect(() => {
    section.current?.focus({ preventScroll: true });
    section.current?.scrollIntoView();
  }, [findings]);

  const files = reportFiles(findings, { document, appUrl: appAddress(), hasKit });
  return (
    <section className={styles.report} ref={section} tabIndex={-1} aria-label={say('report.report')}>
      <Row>
        {files.map(({ name, type, text }) => (
          <Button
            key={name}
            icon="download"
            aria-label={say('report.download', { file: name })}
            onClick={() => download(name, text(), type)}
          >
            {name}
          </Button>
        ))}
      </Row>
      <div ref={holder} />
    </section>
  );
}
