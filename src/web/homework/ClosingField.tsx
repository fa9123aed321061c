import { useId } from 'react';
import { Note } from '../parts/index.ts';
import { asWallTime, closingInWords } from './closing.ts';
import styles from './Homework.module.css';
import { say } from './messages/index.ts';

interface Props {
  /** `null` while the field is half filled in. The field is set from it only at first. */
  readonly value: number | null;
  onChange(value: number | null): void;
}

export function ClosingField({ value, onChange }: Props) {
  const id = useId();
  return (
    <div className={styles.closing}>
      <label htmlFor={id}>{say('closing.label')}</label>
      <input
        id={id}
        type="datetime-local"
        required
        max="9999-12-31T23:59"
        defaultValue={value === null ? '' : asWallTime(value)}
        onChange={({ target }) => onChange(target.validity.valid ? new Date(target.value).getTime() : null)}
      />
      <Note>{value === null ? say('closing.unset') : say('closing.note', { when: closingInWords(value) })}</Note>
    </div>
  );
}
