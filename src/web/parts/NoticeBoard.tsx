import { useEffect, useRef, useSyncExternalStore } from 'react';
import { classes } from '../../ui/classes.ts';
import styles from './NoticeBoard.module.css';
import { notices } from './notices.ts';

export function NoticeBoard() {
  const shown = useSyncExternalStore(notices.subscribe, notices.get);
  const board = useRef<HTMLDivElement>(null);
  // An open sheet is in the browser's top layer. Only a popover shown after it can be drawn over it.
  useEffect(() => {
    if (shown.length === 0 || !board.current?.showPopover) return;
    board.current.hidePopover();
    board.current.showPopover();
  }, [shown]);
  return (
    <div ref={board} popover="manual" role="alert" className={styles.board}>
      {shown.map(({ text, kind }) => (
        <p key={text} className={classes(styles.notice, kind === 'refusal' && styles.refusal)}>
          {text}
        </p>
      ))}
    </div>
  );
}
