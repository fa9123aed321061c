import { Button } from './Button.tsx';
import styles from './Sheet.module.css';
import { Sheet } from './Sheet.tsx';

interface Props {
  readonly title: string;
  readonly warning?: string;
  /** The words of the two answers. */
  readonly no: string;
  readonly yes: string;
  onYes(): void;
  onClose(): void;
}

/** Asks again before something that can't be undone. */
export function Question({ title, warning, no, yes, onYes, onClose }: Props) {
  function agree(): void {
    onClose();
    onYes();
  }
  return (
    <Sheet title={title} onClose={onClose}>
      {warning && <p>{warning}</p>}
      <div className={styles.answers}>
        <Button onClick={onClose}>{no}</Button>
        <Button kind="main" onClick={agree}>
          {yes}
        </Button>
      </div>
    </Sheet>
  );
}
