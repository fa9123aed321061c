import { type ReactNode, useEffect, useId, useRef } from 'react';
import { inWords } from '#base';
import { Button } from '#ui';
import styles from './Editor.module.css';
import { say } from './messages/index.ts';
import parts from './parts/parts.module.css';
import type { Draft, Part } from './useDraft.ts';

export function Section({ title, help, children }: { title: string; help?: string; children: ReactNode }) {
  const titleId = useId();
  return (
    <section className={styles.section} aria-labelledby={titleId}>
      <header>
        <h2 id={titleId}>{title}</h2>
        {help && <p className={parts.help}>{help}</p>}
      </header>
      {children}
    </section>
  );
}

/** Says what a change in this part did, and offers to undo it. */
export function LastChange({ part, draft: { last } }: { part: Part; draft: Draft }) {
  const undo = useRef<HTMLButtonElement>(null);
  const own = last?.part === part ? last : null;
  useEffect(() => {
    if (!own) return;
    undo.current?.scrollIntoView({ block: 'nearest' });
    // The control that made the change may have gone with it.
    if (document.activeElement === document.body) undo.current?.focus();
  }, [own]);
  return (
    <div role="status" className={own ? styles.lastChange : 'visually-hidden'}>
      {own && (
        <>
          <p>{inWords(own.note)}</p>
          <Button ref={undo} icon="undo" onClick={own.undo}>
            {say('undo')}
          </Button>
        </>
      )}
    </div>
  );
}
