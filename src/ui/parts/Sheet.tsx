import { type ReactNode, useEffect, useId, useRef } from 'react';
import { say } from '../messages/index.ts';
import { Button } from './Button.tsx';
import styles from './Sheet.module.css';

interface Props {
  readonly title: string;
  readonly children: ReactNode;
  onClose(): void;
}

/** A modal sheet, open for as long as it is rendered. It rises from the bottom of a phone. */
export function Sheet({ title, children, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    // A dialog that is dropped while it is open does not give the focus back.
    return () => {
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  // A selection that is let go outside ends in a click on the dialog too.
  const isPressOutside = useRef(false);
  const close = () => dialog.current?.close();

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog, as a tap on its backdrop does
    <dialog
      ref={dialog}
      className={styles.sheet}
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && onClose()}
      onPointerDown={(event) => {
        isPressOutside.current = event.target === dialog.current;
      }}
      onClick={(event) => isPressOutside.current && event.target === dialog.current && close()}
    >
      <div className={styles.top}>
        <h2 id={titleId}>{title}</h2>
        <Button kind="quiet" icon="close" aria-label={say('close')} onClick={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a sheet of plain text */}
      <div className={styles.body} tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}
