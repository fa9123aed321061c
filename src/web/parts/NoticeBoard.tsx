import { useEffect, useRef, useSyncExternalStore } from 'react';
import { createPortal } from 'react-dom';
import { inWords } from '#base';
import { classes, topSheet } from '#ui';
import styles from './NoticeBoard.module.css';
import { notices } from './notices.ts';

export function NoticeBoard() {
  const shown = useSyncExternalStore(notices.subscribe, notices.get);
  const board = useRef<HTMLDivElement>(null);
  // An open sheet is in the browser's top layer. Only a popover shown after it can be drawn over it.
  useEffect(() => {
    if (shown.length === 0 || !board.current?.showPopover) return;
    if (board.current.matches(':popover-open')) board.current.hidePopover();
    board.current.showPopover();
  }, [shown]);
  // Screen readers hear nothing from outside an open sheet, so a refusal is said again inside it.
  const sheet = topSheet();
  const refusal = shown.findLast(({ kind }) => kind === 'refusal');
  return (
    <div ref={board} popover="manual" role="alert" className={styles.board}>
      {shown.map(({ what, text, kind }) => (
        <p key={text} className={classes(styles.notice, kind === 'refusal' && styles.refusal)}>
          {inWords(what)}
        </p>
      ))}
      {sheet &&
        refusal &&
        createPortal(
          <p key={refusal.text} role="alert" className="visually-hidden">
            {inWords(refusal.what)}
          </p>,
          sheet,
        )}
    </div>
  );
}
