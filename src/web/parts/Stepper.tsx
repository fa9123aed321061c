import type { Ref } from 'react';
import { Button } from '#ui';
import styles from './Stepper.module.css';

interface Props {
  readonly index: number;
  readonly count: number;
  readonly labels: Readonly<Record<'back' | 'slider' | 'value' | 'forward', string>>;
  readonly ref?: Ref<HTMLDivElement>;
  onChange(index: number): void;
}

/** A slider through the steps of a game, between buttons that take one at a time. */
export function Stepper({ index, count, labels, ref, onChange }: Props) {
  return (
    <div ref={ref} className={styles.stepper}>
      <Button icon="back" aria-label={labels.back} onClick={() => onChange(Math.max(0, index - 1))} />
      <input
        type="range"
        min={0}
        max={count - 1}
        value={index}
        aria-label={labels.slider}
        aria-valuetext={labels.value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <Button icon="forward" aria-label={labels.forward} onClick={() => onChange(Math.min(count - 1, index + 1))} />
    </div>
  );
}
